#include "core/base/files.hpp"
#include "core/base/unicode.hpp"
#include "engine_fixtures.hpp"
#include "support/catch.hpp"

#include <nlohmann/json.hpp>

namespace kansosen::test {
namespace {

using Verdicts = std::map<std::string, std::string>;

// Red can win at once. Valuing the other moves takes some thousands of nodes.
const char* const midgame = "d d d d d c c c c e e b";

std::vector<MoveValue> values_of(Searcher& searcher, const Position& position,
                                 Request request = {}) {
    request.goal = KS_GOAL_VALUE_MOVES;
    return searcher.search(connect_four_game(), position, request).values;
}

std::vector<MoveValue> fresh_values(const Position& position, const Request& request = {}) {
    Searcher searcher = new_engine();
    return values_of(searcher, position, request);
}

Verdicts verdicts_of(const Position& position, const std::vector<MoveValue>& values) {
    const std::map<ks_verdict, std::string> words{
        {KS_WIN, "win"}, {KS_DRAW, "draw"}, {KS_LOSS, "loss"}, {KS_UNDECIDED, "undecided"}};
    Verdicts verdicts;
    for (const MoveValue& value : values) {
        verdicts[position.move_text(value.move)] = words.at(value.verdict);
    }
    return verdicts;
}

void check_line_bears_out(const Position& position, const MoveValue& value) {
    Position end = position;
    for (const Move move : value.line) {
        end.play(move);
    }
    REQUIRE(end.is_over());
    CHECK(end.outcome().verdict_for(position.to_move()) == value.verdict);
    CHECK(value.distance == (value.verdict == KS_DRAW ? 0 : value.line.size()));
    CHECK(value.outright == (value.verdict != KS_DRAW));
}

std::size_t count_estimates(const std::vector<MoveValue>& values) {
    return std::ranges::count(values, KS_PROOF_ESTIMATE, &MoveValue::proof);
}

TEST_CASE("The engine is Connect Four's default opponent and analyst, and plays nothing else") {
    const Strategy strategy = plugins().opponents_for(connect_four_game()).front();
    CHECK(strategy.id() == "connect-four-engine");
    CHECK(plugins().analysts_for(connect_four_game()).front().id() == strategy.id());
    CHECK_FALSE(strategy.plays(plugins().game("othello")));
}

TEST_CASE("From the empty board the centre wins, its neighbours draw and the rest lose") {
    const std::vector<MoveValue> values = fresh_values(after(""));
    CHECK(verdicts_of(after(""), values) == Verdicts{{"a", "loss"},
                                                     {"b", "loss"},
                                                     {"c", "draw"},
                                                     {"d", "win"},
                                                     {"e", "draw"},
                                                     {"f", "loss"},
                                                     {"g", "loss"}});
    std::vector<double> expected;
    for (const MoveValue& value : values) {
        expected.push_back(value.expected);
        CHECK(value.distance == 0);
        CHECK(value.line.size() == 8);
    }
    CHECK(expected == std::vector<double>{1, 0.5, 0.5, 0, 0, 0, 0});
}

TEST_CASE("From the sixteenth disc, values agree with another solver's and lines bear them out") {
    Searcher searcher = new_engine();
    const std::string file = read_file(TRUTH, 1U << 20U);
    int checked = 0;
    for (const std::string_view text : split(trimmed(file), '\n')) {
        const auto game = nlohmann::json::parse(text);
        Position position = after("");
        for (std::size_t ply = 0; ply < game["moves"].size(); ++ply) {
            if (ply >= 16 && ply % 3 == 1) {
                CAPTURE(position.text());
                const std::vector<MoveValue> values = values_of(searcher, position);
                CHECK(verdicts_of(position, values) == game["truth"][ply].get<Verdicts>());
                for (const MoveValue& value : values) {
                    check_line_bears_out(position, value);
                }
                ++checked;
            }
            position = play_moves(position, game["moves"][ply].get<std::string>());
        }
    }
    CHECK(checked > 100);
}

TEST_CASE("A winner hurries and a loser resists") {
    const Position open_two = after("d d c c");
    const std::vector<MoveValue> wins = fresh_values(open_two);
    CHECK(wins[0].distance == 3);
    CHECK(wins[1].distance == 3);
    CHECK(wins[2].distance != 3);
    check_line_bears_out(open_two, wins[0]);

    const Position threatened = after("d a d a d");
    const std::vector<MoveValue> defences = fresh_values(threatened);
    CHECK(threatened.move_text(defences[0].move) == "d");
    CHECK(defences[1].verdict == KS_LOSS);
    CHECK(defences[1].distance == 2);
}

TEST_CASE("Earlier questions never change an answer") {
    const Request request = GENERATE(Request{}, Request{.nodes = 3000}, Request{.depth = 12},
                                     Request{.level = 8, .seed = 5});
    Searcher used = new_engine();
    values_of(used, play_moves(after(midgame), "c f"));
    values_of(used, after(midgame));
    CHECK(values_of(used, after(midgame), request) == fresh_values(after(midgame), request));
}

TEST_CASE("A mirrored position gets the mirrored answer") {
    const Request request = GENERATE(Request{}, Request{.nodes = 3000});
    std::vector<MoveValue> values = fresh_values(after("d d d d d e e e e c c f"), request);
    for (MoveValue& value : values) {
        value.move = 6 - value.move;
        for (Move& move : value.line) {
            move = 6 - move;
        }
    }
    CHECK(values == fresh_values(after(midgame), request));
}

TEST_CASE("Asking about fewer moves gives the same values for them") {
    Searcher searcher = new_engine();
    const std::vector<MoveValue> all = values_of(searcher, after(midgame));
    CHECK(values_of(searcher, after(midgame), {.moves = {all[6].move, all[2].move}}) ==
          std::vector{all[2], all[6]});
    CHECK(searcher.search(connect_four_game(), after(midgame), {.exact = true}).values ==
          std::vector{all[0]});
}

TEST_CASE("A set-up position that no game reaches is answered from the opening table") {
    const Position position =
        connect_four_game().parse("-------/-------/-------/-------/---X---/---O---");
    const Report report = new_engine().search(connect_four_game(), position, {});
    CHECK(count_estimates(report.values) == 0);
    CHECK(report.nodes < 50'000);
}

TEST_CASE("A search that is cut short keeps to its limit, and estimates what it has not proved") {
    const Position hard = after("d d d d d d c e");
    Request request{.goal = KS_GOAL_VALUE_MOVES};
    const auto ask = [&](const SearchCallbacks& callbacks) {
        const Report report = new_engine().search(connect_four_game(), hard, request, callbacks);
        CHECK(report.values.size() == 6);
        CHECK(count_estimates(report.values) > 0);
        return report.nodes;
    };
    CHECK(ask({.should_stop = [] { return true; }}) < 2000);
    request.nodes = 1000;
    CHECK(ask({}) <= 1000);
}

TEST_CASE("A depth proves only the ends within it") {
    const Position open_two = after("d d c c");
    CHECK(count_estimates(fresh_values(open_two, {.depth = 2})) == 7);
    CHECK(count_estimates(fresh_values(open_two, {.depth = 3})) == 5);
}

} // namespace
} // namespace kansosen::test
