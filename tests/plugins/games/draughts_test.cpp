#include "core/plugins/refusal.hpp"

#include "game_trial.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {
namespace {

Game draughts() {
    return plugins().game("draughts");
}

std::string draughts_moves(std::string_view position) {
    return legal_texts(draughts().parse(position));
}

// The kings go round rings of different lengths, so no position stands three times.
Position after_wandering(int plies) {
    const std::array<std::vector<int>, 2> rings{
        {{1, 5, 9, 14, 10, 6}, {32, 28, 24, 19, 23, 26, 31, 27}}};
    Position position = draughts().parse("B:WK32:BK1");
    for (int ply = 0; ply < plies; ++ply) {
        const std::vector<int>& ring = rings.at(ply % 2);
        const auto square = [&](std::size_t step) { return ring[step % ring.size()]; };
        position =
            play_moves(position, Text("{1}-{2}", square(ply / 2), square(ply / 2 + 1)).english());
    }
    return position;
}

} // namespace

TEST_CASE("Draughts has the published counts of moves") {
    CHECK(move_counts(draughts().set_up({}, 0), 6) ==
          std::vector<std::uint64_t>{7, 49, 302, 1469, 7361, 36768});
}

TEST_CASE("In draughts a capture is compulsory and complete, but need not be the longest") {
    CHECK(draughts_moves("B:W14,16,22:B1,9,11") == "11x20 9x18x25");
    CHECK(draughts_moves("B:W14:B18") == "18-22 18-23");
    CHECK(draughts_moves("B:W14:BK18") == "18x9");
    // A king may come back to the square that it left, but jumps no piece twice.
    CHECK(draughts_moves("B:W14,15,22,23:BK10") == "10x17x26x19x10 10x19x26x17x10");
    CHECK(play_moves(draughts().parse("B:W14,15,22,23,32:BK10"), "10x17x26x19x10").text() ==
          draughts().parse("W:W32:BK10").text());
}

TEST_CASE("A man that is crowned stops, and a captured king leaves no crown behind") {
    CHECK(draughts_moves("B:W26,27:B22") == "22x31");
    CHECK(draughts_moves("B:W26,27:BK22") == "22x31x24");
    CHECK(play_moves(draughts().parse("B:W26,27:B22"), "22x31").text() ==
          draughts().parse("W:W27:BK31").text());
    CHECK(play_moves(draughts().parse("B:WK14,32:B9,10"), "9x18 32-28 10-14").text() ==
          draughts().parse("W:W28:B14,18").text());
}

TEST_CASE("Draughts ends when a side cannot move, by repetition and by the 40-move rule") {
    const Game game = draughts();
    CHECK_THAT(transcript(game, game.parse("B:W26:BK30"), "30x23"), mentions("piece captured"));
    CHECK_THAT(transcript(game, game.parse("B:W29:B18,25"), "18-22"), mentions("piece blocked"));

    const Position kings = game.parse("B:WK32:BK1");
    const std::string round = "1-5 32-28 5-1 28-32 ";
    CHECK_FALSE(play_moves(kings, round + "1-5 32-28 5-1").is_over());
    CHECK(transcript(game, kings, round + round).ends_with("Draw by repetition"));

    CHECK_FALSE(after_wandering(79).is_over());
    CHECK(after_wandering(80).draw_reason("en") == "the 40-move rule");
    CHECK(after_wandering(80).draw_reason("ja") == "40手ルール");
}

TEST_CASE("Draughts says which rule a tap breaks") {
    const auto why = [](const char* position, std::vector<Target> squares) {
        std::ranges::for_each(squares, [](Target& square) { --square; });
        return own_refusal(draughts().parse(position), squares);
    };
    const char* const jumps = "B:W14,22:B1,9";
    CHECK(why(jumps, {1}) == "You must capture, and that piece cannot");
    CHECK_THAT(why(jumps, {9, 13}), mentions("You must capture: jump"));
    CHECK_THAT(why(jumps, {9, 18, 23}), mentions("go on jumping"));
    CHECK_THAT(why(jumps, {14}), mentions("choose a black piece"));
    CHECK_THAT(why("B:W32:B14", {14, 9}), mentions("Only a king"));
    CHECK_THAT(why("B:W32:B14", {14, 22}), mentions("one square diagonally"));
    CHECK(why("B:W21-32:B1-12", {1}) == "That piece is blocked");
}

TEST_CASE("Draughts refuses impossible positions, and says why") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({
        {"W:W31-50:B1-20", "no square 50"},
        {"B:W5:B5", "Square 5 has two pieces"},
        {"B:W20:B30", "must be a king"},
        {"B:W20-32:B1", "at most 12"},
        {"B:W:B1", "has no pieces"},
        {"B:W20:X1", "is not a position"},
    }));
    CHECK_THROWS_WITH(draughts().parse(text), mentions(cause));
}

} // namespace kansosen::test
