// Every reason is replayed, and its claim is checked on the positions' texts alone.
#include "framework/core/study.hpp"

#include <set>

namespace kansosen::test {
namespace {

struct Claim {
    const Position& start;
    const Verdict& verdict;
    const Reason& reason;

    [[nodiscard]] Position after(const std::vector<Move>& line, std::size_t moves) const {
        Position position = start;
        for (std::size_t ply = 0; ply < moves; ++ply) {
            position.play(line.at(ply));
        }
        return position;
    }

    [[nodiscard]] Position end() const { return after(reason.line, reason.line.size()); }
    [[nodiscard]] Position before_last() const {
        return after(reason.line, reason.line.size() - 1);
    }
    [[nodiscard]] std::string last() const { return before_last().move_text(reason.line.back()); }
    [[nodiscard]] bool last_is_movers() const { return before_last().to_move() == start.to_move(); }
    [[nodiscard]] bool is_played() const { return reason.line.front() == verdict.played.move; }
    [[nodiscard]] int number(std::size_t index) const {
        return std::stoi(reason.arguments.at(index));
    }
    [[nodiscard]] const std::string& word(std::size_t index) const {
        return reason.arguments.at(index);
    }
};

int choices(const Position& position) {
    return static_cast<int>(std::ranges::count_if(
        position.legal_moves(), [&](Move move) { return !position.is_pass(move); }));
}

// At least this many of the opponent's discs outlast every one of some random endings.
bool keeps_discs(const Claim& claim) {
    const char colour = claim.start.to_move() == 0 ? 'O' : 'X';
    std::string kept = claim.end().text().substr(0, 64);
    Random random(1);
    for (int ending = 0; ending < 10; ++ending) {
        for (Position position = claim.end(); !position.is_over();) {
            position.play(random.pick(position.legal_moves()));
            std::ranges::transform(kept, position.text(), kept.begin(),
                                   [](char a, char b) { return a == b ? a : '-'; });
        }
    }
    return std::ranges::count(kept, colour) >= claim.number(0);
}

bool holds_in_othello(const Claim& c) {
    const std::set<std::string> corners{"a1", "h1", "a8", "h8"};
    const std::string& code = c.reason.code;
    const auto plies = static_cast<int>(c.reason.line.size());
    if (code == "corner-missed") {
        return !c.is_played() && plies == 1 && c.last() == c.word(0) && corners.contains(c.last());
    }
    if (code == "corner-given" || code == "corner-lost") {
        return c.is_played() && !c.last_is_movers() && c.last() == c.word(0) &&
               corners.contains(c.last()) &&
               plies == (code == "corner-given" ? 2 : c.number(1) + 1);
    }
    if (code == "risky-square") {
        const std::string& corner = c.word(0);
        return c.is_played() && corners.contains(corner) &&
               c.end().text()[corner[0] - 'a' + 8 * (corner[1] - '1')] == '-' &&
               std::max(std::abs(corner[0] - c.last()[0]), std::abs(corner[1] - c.last()[1])) == 1;
    }
    if (code == "pass-forced" || code == "pass-missed") {
        return c.last() == "pass" && c.is_played() == (code == "pass-forced") &&
               c.last_is_movers() == c.is_played();
    }
    if (code == "mobility-given" || code == "mobility-lost") {
        return c.is_played() && choices(c.end()) == c.number(0) &&
               choices(c.after(c.verdict.best.line, c.reason.line.size())) == c.number(1);
    }
    return code == "stable-discs" && c.is_played() && keeps_discs(c);
}

// The cells where the mark would complete three in a row.
std::set<std::string> completions(const Position& position, Seat seat) {
    const std::string marks = position.text().substr(position.text().size() - 9);
    std::set<std::string> cells;
    for (const std::string line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
        const std::string on_line{marks[line[0] - '0'], marks[line[1] - '0'], marks[line[2] - '0']};
        if (std::ranges::count(on_line, "XO"[seat]) == 2 &&
            on_line.find('-') != std::string::npos) {
            const int cell = line[on_line.find('-')] - '0';
            cells.insert({static_cast<char>('a' + cell % 3), static_cast<char>('1' + cell / 3)});
        }
    }
    return cells;
}

bool holds_in_tictactoe(const Claim& c) {
    const std::string& code = c.reason.code;
    const Seat last = c.before_last().to_move();
    if (c.last() != c.word(0) || c.is_played() == code.ends_with("missed")) {
        return false;
    }
    if (code == "line-missed" || code == "line-allowed") {
        return c.end().outcome() == Outcome::won_outright(last) &&
               c.last_is_movers() == (code == "line-missed");
    }
    if (code.starts_with("double-threat")) {
        return completions(c.end(), last).size() >= 2 &&
               c.last_is_movers() == code.ends_with("missed");
    }
    return code == "forced-number" && c.last_is_movers() && c.number(1) < 0 &&
           completions(c.before_last(), other(last)) == std::set{c.last()} &&
           c.end().scores()[last] - c.before_last().scores()[last] == c.number(1);
}

// With an exact analyst, whose lines reach the end.
std::optional<bool> holds_in_any_game(const Claim& c) {
    const Seat mover = c.start.to_move();
    const auto result = [&](const Position& end) { return end.outcome().verdict_for(mover); };
    const auto margin = [&](const Position& end) {
        return end.scores()[mover] - end.scores()[other(mover)];
    };
    const Position best_end = c.after(c.verdict.best.line, c.verdict.best.line.size());
    if (c.reason.code == "cost") {
        return !c.verdict.is_proved()
                   ? std::llround(c.verdict.best.value) - std::llround(c.verdict.played.value) ==
                         c.number(0)
                   : margin(best_end) - margin(c.end()) == c.number(0);
    }
    if (c.reason.code == "chances") {
        return c.number(0) > c.number(1);
    }
    if (c.reason.code == "forced-win-missed") {
        return !c.is_played() && result(c.end()) == KS_WIN;
    }
    if (c.reason.code.ends_with("thrown-away")) {
        return c.is_played() &&
               result(best_end) == (c.reason.code.starts_with("win") ? KS_WIN : KS_DRAW) &&
               result(c.end()) > result(best_end);
    }
    return c.reason.code == "forced-loss-allowed" ? std::optional(result(c.end()) == KS_LOSS)
                                                  : std::nullopt;
}

// Over every move of every position in some random games. Gives the codes that it met.
std::set<std::string> check_claims(const Game& game, const char* ai, const Request& request,
                                   int games, bool (*holds)(const Claim&)) {
    Searcher analyst(plugins().strategy(ai));
    std::set<std::string> met;
    for (int seed = 0; seed < games; ++seed) {
        Random random(seed);
        for (Position position = game.set_up({}, seed); !position.is_over();
             position.play(random.pick(position.legal_moves()))) {
            MoveValues values = analyst.search(game, position, request).values;
            sort_best_first(values);
            for (const MoveValue& value : values) {
                const Verdict verdict = judge(values, value.move);
                for (const Explanation& found : explain(position, verdict)) {
                    const Claim claim{position, verdict, found.reason};
                    const std::optional<bool> general = holds_in_any_game(claim);
                    INFO(position.text()
                         << ": " << position.move_text(value.move) << ": " << found.text);
                    REQUIRE((general ? *general : holds(claim)));
                    met.insert(found.reason.code);
                }
            }
        }
    }
    return met;
}

} // namespace

TEST_CASE("Replaying the line confirms every reason in Othello") {
    const auto met = check_claims(othello(), "othello-engine",
                                  {.goal = KS_GOAL_VALUE_MOVES, .depth = 5}, 8, holds_in_othello);
    for (const char* code : {"corner-given", "corner-lost", "corner-missed", "risky-square",
                             "mobility-given", "mobility-lost", "stable-discs", "pass-forced",
                             "pass-missed", "cost", "win-thrown-away"}) {
        CHECK_THAT(join({met.begin(), met.end()}, " "), mentions(code));
    }
}

TEST_CASE("Replaying the line confirms every reason in weighted tic-tac-toe") {
    const auto met =
        check_claims(tictactoe(), "alphabeta", {.goal = KS_GOAL_VALUE_MOVES, .exact = true}, 30,
                     holds_in_tictactoe);
    for (const char* code : {"line-allowed", "line-missed", "double-threat-allowed",
                             "double-threat-missed", "forced-number", "forced-win-missed"}) {
        CHECK_THAT(join({met.begin(), met.end()}, " "), mentions(code));
    }
}

TEST_CASE("A move that gives up a corner names the reply that takes it") {
    const Position position = othello().parse("--------"
                                              "--------"
                                              "--OX----"
                                              "---XO---"
                                              "---OO---"
                                              "----X---"
                                              "--------"
                                              "-------- X");
    const Verdict verdict = judge(values_of(position, "othello-engine", {.depth = 8}),
                                  find_move(position, "b2").value());
    REQUIRE(verdict.is_mistake());
    const Explanation first = explain(position, verdict).at(0);
    CHECK(first.text == "It gives up a corner to the reply a1");
    CHECK(position.after(first.reason.line.at(0)).after(first.reason.line.at(1)).text().front() ==
          'O');
}

TEST_CASE("The wrong choice of side is named only for the player who chose") {
    const TemporaryFolder folder;
    Study study(folder.path());
    const auto first_codes = [&](Seat chooser) {
        const AnalysedGame review =
            study.reviewed(study.finished(lost_puzzle, {.chooser = chooser}));
        return codes_of(review.reasons(review.line(), 0));
    };
    CHECK(first_codes(1).at(0) == "wrong-side");
    CHECK(std::ranges::count(first_codes(0), "wrong-side") == 0);
    CHECK(std::ranges::count(first_codes(nobody), "wrong-side") == 0);
}

TEST_CASE("A mistake in a game without points is told in winning chances") {
    const MoveValues values{{.move = 3, .unit = KS_UNIT_HEURISTIC, .value = -9, .expected = 0.43},
                            {.move = 0, .unit = KS_UNIT_HEURISTIC, .value = -70, .expected = 0.27}};
    const auto found = explain(plugins().game("connect-four").set_up({}, 1), judge(values, 0));
    REQUIRE(found.size() == 1);
    CHECK(found[0].text == "It lowers the winning chances from 43% to 27%");
}

TEST_CASE("A cost is in the game's own unit, or else in points") {
    const auto cost = [](const char* game, double loss, ks_proof proof) {
        const Verdict verdict{.best = {.unit = KS_UNIT_POINTS, .proof = proof, .value = 0.4},
                              .played = {.unit = KS_UNIT_POINTS, .proof = proof, .value = -loss},
                              .grade = Grade::good,
                              .loss = loss + 0.4};
        return explain(plugins().game(game).set_up({}, 1), verdict).at(0).text;
    };
    CHECK(cost("othello", 12, KS_PROOF_MARGIN) == "It costs 12 discs");
    CHECK(cost("othello", 0.8, KS_PROOF_ESTIMATE) == "It costs about 1 disc");
    CHECK(cost("othello", 4.4, KS_PROOF_ESTIMATE) == "It costs about 4 discs");
    CHECK(cost("kalah", 3, KS_PROOF_ESTIMATE) == "It costs about 3 seeds");
    CHECK(cost("weighted-tictactoe", 1204, KS_PROOF_MARGIN) == "It costs 1,204 points");
}

} // namespace kansosen::test
