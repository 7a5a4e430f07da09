#include "game_trial.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

#include <set>

namespace kansosen::test {
namespace {

Game morris() {
    return plugins().game("nine-mens-morris");
}

std::set<std::string> morris_moves(const char* text, std::string_view beginning) {
    const Position position = morris().parse(text);
    std::set<std::string> found;
    for (const Move move : position.legal_moves()) {
        if (position.move_text(move).starts_with(beginning)) {
            found.insert(position.move_text(move));
        }
    }
    return found;
}

} // namespace

// The counts are from a separate program, which finds lines and neighbours from coordinates.
// A game that ends sooner is one leaf.
TEST_CASE("Morris has the right number of moves in placing, sliding and flying") {
    const auto [text, counts] = GENERATE(table<const char*, std::vector<std::uint64_t>>({
        {"---/---/---/------/---/---/--- W 9 9", {24, 552, 12144, 255024}},
        {"WW-/-B-/-B-/-W---B/B--/-WW/--B W 3 3", {22, 362, 7329, 113780}},
        {"WWW/-B-/-B-/-W-W-B/B--/-WW/BBB W 1 1", {13, 121, 1494, 10136, 99628}},
        {"WW-/BBB/---/-B---W/B--/-WW/--- W 0 0", {10, 62, 553, 4391, 39366}},
        {"WW-/BB-/---/-B--B-/--W/---/--- W 0 0", {54, 758, 32340}},
    }));
    CAPTURE(text);
    CHECK(move_counts(morris().parse(text), counts.size()) == counts);
}

TEST_CASE("A mill takes one piece, and from a mill only if all are in mills") {
    using Texts = std::set<std::string>;
    CHECK(morris_moves("WW-/---/---/B-----/---/---/BBB W 5 5", "g7") == Texts{"g7xa4"});
    CHECK(morris_moves("WW-/---/---/------/---/---/BBB W 5 5", "g7") ==
          Texts{"g7xa1", "g7xd1", "g7xg1"});
    CHECK(morris_moves("WW-/B--/---/-----W/---/B--/--W W 5 5", "g7") == Texts{"g7xb2", "g7xb6"});
    CHECK(morris_moves("WW-/---/---/------/---/---/--- W 5 5", "g7") == Texts{"g7"});
    // Sliding along a line does not fill it.
    CHECK(morris_moves("WW-/-B-/---/B-----/WW-/---/--B W 0 0", "d7") == Texts{"d7-g7"});
}

TEST_CASE("Morris is won by seven captures or a blockade, and drawn by repetition") {
    const auto story = [](const char* text, std::string_view moves) {
        return transcript(morris(), morris().parse(text), moves);
    };
    CHECK_THAT(story("WW-/---/---/------/W--/B--/B-B W 0 0", "c3-g7xb2"),
               mentions("White wins with seven pieces taken"));
    CHECK_THAT(story("BWB/---/---/W----W/---/-W-/B-B W 0 0", "d2-d1"),
               mentions("White wins with a blockade"));
    CHECK_THAT(story("W-W/B-B/---/------/---/B-B/W-W W 0 0",
                     "a7-d7 b6-d6 d7-a7 d6-b6 a7-d7 b6-d6 d7-a7 d6-b6"),
               mentions("repetition"));
}

TEST_CASE("Morris is drawn after 50 moves each without a mill") {
    Position position = morris().parse("W-W/B-B/---/------/---/B-B/W-W W 0 0");
    std::set<std::string> seen;
    Random random(1);
    for (int ply = 0; ply < 100; ++ply) {
        std::vector<Move> moves = position.legal_moves();
        std::erase_if(moves, [&](Move move) {
            return position.move_text(move).find('x') != std::string::npos ||
                   seen.contains(position.after(move).text_without_history());
        });
        REQUIRE_FALSE(moves.empty());
        position.play(random.pick(moves));
        seen.insert(position.text_without_history());
    }
    REQUIRE(position.is_over());
    CHECK(position.outcome().winner == nobody);
}

TEST_CASE("An impossible Morris position is refused with the cause") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({
        {"---/---/---/------/---/---/-- W 9 9", "Expected 24"},
        {"W--/---/---/------/---/---/--- W 9 9", "at most nine"},
        {"W--/---/---/------/---/---/--- W 8 9", "do not fit"},
        {"WWW/BB-/---/------/---/---/--- W 0 0", "at least three"},
    }));
    CHECK_THROWS_WITH(morris().parse(text), mentions(cause));
}

} // namespace kansosen::test
