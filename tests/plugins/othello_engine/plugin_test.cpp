#include "core/base/files.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/searcher.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <set>

namespace kansosen::test {
namespace {

Searcher engine(const OptionValues& options = {}) {
    return Searcher(plugins().strategy("othello-engine"), options);
}

Game othello_game() {
    return plugins().game("othello");
}

Position after(std::string_view moves) {
    return play_moves(othello_game().standard_start().value(), moves);
}

const char* const midgame = "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6";

std::vector<std::string> whole_game(Searcher& first, Searcher& second,
                                    std::array<std::uint32_t, 2> levels, Random& random,
                                    Position& position, std::size_t most_plies = 200) {
    std::vector<std::string> moves;
    while (!position.is_over() && moves.size() < most_plies) {
        const Seat seat = position.to_move();
        const Request request{.level = levels.at(seat), .seed = random.next()};
        const Move move = (seat == 0 ? first : second)
                              .search(othello_game(), position, request)
                              .values.at(0)
                              .move;
        moves.push_back(position.move_text(move));
        position.play(move);
    }
    return moves;
}

} // namespace

TEST_CASE("The engine is Othello's default opponent and analyst, with ten rated levels") {
    const Strategy strategy = plugins().opponents_for(othello_game()).front();
    CHECK(strategy.id() == "othello-engine");
    CHECK(plugins().analysts_for(othello_game()).front().id() == "othello-engine");
    CHECK_FALSE(strategy.plays(plugins().game("weighted-tictactoe")));
    REQUIRE(strategy.level_count() == 10);
    for (std::uint32_t level = 2; level <= 10; ++level) {
        CHECK(strategy.rating(level) > strategy.rating(level - 1));
    }
}

TEST_CASE("The engine gives every listed move of FFO 1 to 19 its exact score", "[ffo]") {
    const char* data = std::getenv("KANSOSEN_TEST_DATA");
    if (data == nullptr) {
        WARN("Skipped: KANSOSEN_TEST_DATA is not set");
        return;
    }
    Searcher searcher = engine();
    const std::string file = read_file(Path(data) / "endgame/fforum-1-19.obf", 1U << 20U);
    int checked = 0;
    for (const std::string_view line : split(trimmed(file), '\n')) {
        const Position position = othello_game().parse(line.substr(0, line.find(';')));
        const Request request{.goal = KS_GOAL_VALUE_MOVES, .exact = true};
        for (const MoveValue& value : searcher.search(othello_game(), position, request).values) {
            const std::size_t listed = ascii_lower(line).find(position.move_text(value.move) + ":");
            CHECK(value.proof == KS_PROOF_MARGIN);
            if (listed != std::string::npos) {
                CHECK(value.value == std::stoi(std::string(line.substr(listed + 3))));
                ++checked;
            }
        }
    }
    CHECK(checked > 100);
}

TEST_CASE("With one thread and a fixed budget the engine repeats, on every instruction set") {
    const Request request =
        GENERATE(Request{.goal = KS_GOAL_VALUE_MOVES, .depth = 7, .seed = 3},
                 Request{.nodes = 60'000, .seed = 3}, Request{.level = 8, .seed = 3});
    const Report first = engine().search(othello_game(), after(midgame), request);
    CHECK(engine().search(othello_game(), after(midgame), request) == first);
    CHECK(engine({{"simd", "portable"}}).search(othello_game(), after(midgame), request) == first);
}

TEST_CASE("The engine refuses by name an instruction set that the processor lacks") {
#ifdef __aarch64__
    CHECK_THROWS_WITH(engine({{"simd", "avx2"}}), mentions("avx2") && mentions("neon"));
#else
    CHECK_THROWS_WITH(engine({{"simd", "neon"}}), mentions("neon") && mentions("avx2"));
#endif
}

TEST_CASE("The engine's values come at one depth, deeper each time, and claim no proof") {
    std::vector<std::uint32_t> depths;
    const auto check = [&](const Report& report) {
        CHECK(report.values.size() == after(midgame).legal_moves().size());
        for (const MoveValue& value : report.values) {
            CHECK(value.depth == report.values.front().depth);
            CHECK(value.bound == KS_BOUND_EXACT);
            CHECK(value.proof == KS_PROOF_ESTIMATE);
        }
        depths.push_back(report.values.front().depth);
    };
    engine().search(othello_game(), after(midgame), {.goal = KS_GOAL_VALUE_MOVES, .nodes = 200'000},
                    {.on_report = check});
    CHECK(depths.size() > 2);
    CHECK(std::ranges::adjacent_find(depths, std::greater_equal()) == depths.end());
}

TEST_CASE("The engine keeps to a limit of nodes, and answers even within one node") {
    for (const std::uint64_t nodes : {1, 50'000}) {
        const Report report = engine().search(othello_game(), after(midgame), {.nodes = nodes});
        CHECK(report.values.size() == 1);
        CHECK(report.nodes < nodes + 20'000);
    }
}

TEST_CASE("The engine sees a wipe-out, a forced pass and a board with few discs") {
    const MoveValue wipe_out =
        engine()
            .search(othello_game(), after("f5 f6 d3 e3 f3 g5 h5 f4"), {.depth = 1})
            .values.at(0);
    CHECK(wipe_out.value == 64);
    CHECK(wipe_out.verdict == KS_WIN);

    const Position passing = after("f5 d6 c7 f3 d3 c6 b6 c2 b1 b7 a8");
    const MoveValue pass = engine().search(othello_game(), passing, {.exact = true}).values.at(0);
    CHECK(passing.is_pass(pass.move));
    CHECK(pass.final_scores == Scores{64, 0});

    const Position sparse = othello_game().parse("XO" + std::string(62, '-') + " X");
    CHECK(engine().search(othello_game(), sparse, {.exact = true}).values.at(0).value == 64);
}

TEST_CASE("The engine's openings vary at every level") {
    Searcher searcher = engine();
    Random random(1);
    for (const std::uint32_t level : {1, 4, 7, 8}) {
        std::set<std::vector<std::string>> openings;
        for (int game = 0; game < 8; ++game) {
            Position position = after("f5");
            openings.insert(whole_game(searcher, searcher, {level, level}, random, position, 9));
        }
        CHECK(openings.size() >= 5);
    }
}

TEST_CASE("The engine beats itself from three levels below") {
    Searcher searcher = engine();
    Random random(2);
    for (const std::uint32_t level : {1, 2, 3, 4}) {
        int wins = 0;
        for (int game = 0; game < 10; ++game) {
            Position position = after("");
            whole_game(searcher, searcher, {level, level + 3}, random, position);
            wins += position.outcome().winner == 1 ? 1 : 0;
        }
        CHECK(wins >= 8);
    }
}

} // namespace kansosen::test
