#include "core/board/piece_changes.hpp"
#include "core/plugins/tap_reader.hpp"
#include "core/plugins/view_reader.hpp"
#include "framework/core/board/toy_boards.hpp"
#include "support/catch.hpp"

#include <set>

namespace kansosen::test {
namespace {

std::vector<PieceChange> changes_of(const Position& from, Move move, bool backwards = false) {
    const View before = read_view(from, 0);
    const View after = read_view(from.after(move), 0);
    return backwards ? piece_changes(after, before, read_taps(from, move), true)
                     : piece_changes(before, after, read_taps(from, move), false);
}

// As in "leave 11, slide 11".
std::string summary(const std::vector<PieceChange>& changes) {
    constexpr std::array names{"appear ", "flip ", "slide ", "leave ", "recount ", "carry "};
    std::string text;
    for (const PieceChange& change : changes) {
        text += text.empty() ? "" : ", ";
        text += names.at(static_cast<std::size_t>(change.kind)) + std::to_string(change.cell);
    }
    return text;
}

} // namespace

TEST_CASE("Discs flip outward from the move, and inward when it is taken back") {
    const Position position = board_game("othello").parse("-OOX" + std::string(60, '-') + " X");
    const std::vector<PieceChange> played = changes_of(position, 0);
    REQUIRE(summary(played) == "appear 0, flip 1, flip 2");
    CHECK(played[0].delay == 0);
    CHECK(played[1].delay == Approx(0.5));
    CHECK(played[2].delay == 1);

    const std::vector<PieceChange> undone = changes_of(position, 0, true);
    REQUIRE(summary(undone) == "leave 0, flip 1, flip 2");
    CHECK(undone[0].delay == 1);
    CHECK(undone[2].delay == 0);
}

TEST_CASE("A piece slides from its first tap to its last, over what it captures") {
    const Position position = board_game("runners").parse("x....x.....o............. 0");
    const std::vector<PieceChange> capture = changes_of(position, 25 * 5 + 11);
    REQUIRE(summary(capture) == "leave 11, slide 11");
    CHECK(capture[1].path.front().x < capture[1].path.back().x);

    const std::vector<PieceChange> undone = changes_of(position, 25 * 5 + 11, true);
    REQUIRE(summary(undone) == "appear 11, slide 5");
    CHECK(undone[1].path.front().x > undone[1].path.back().x);

    const std::vector<PieceChange> hop = changes_of(position, 10);
    REQUIRE(summary(hop) == "slide 10");
    CHECK(hop[0].path.size() == 3);
}

TEST_CASE("A piece with an entry drops in, and goes back that way") {
    const Position start = board_game("columns").set_up({}, 0);
    const std::vector<PieceChange> dropped = changes_of(start, 2);
    REQUIRE(summary(dropped) == "appear 17, recount 22");
    CHECK(dropped[0].path.front().y == Approx(-0.5));
    CHECK(dropped[0].delay == 0);

    const std::vector<PieceChange> undone = changes_of(start, 2, true);
    REQUIRE(summary(undone) == "leave 17, recount 22");
    CHECK(undone[0].path.back().y == Approx(-0.5));
}

TEST_CASE("Counters are dealt to the heaps that follow, and gathered when that is taken back") {
    const Position position = board_game("pits").parse("00000000000030 1");
    const std::vector<PieceChange> sown = changes_of(position, 12);
    REQUIRE(summary(sown) == "recount 0, recount 1, recount 13, carry 13, carry 0, carry 1");
    for (std::size_t order = 0; order < 3; ++order) {
        const PieceChange& carry = sown[3 + order];
        CHECK(carry.source == 12);
        CHECK(carry.count == 1);
        CHECK(carry.delay == Approx(static_cast<double>(order + 1) / 3));
        CHECK(std::ranges::find(sown, carry.cell, &PieceChange::cell)->delay == carry.delay);
    }

    const std::vector<PieceChange> undone = changes_of(position, 12, true);
    REQUIRE(summary(undone) == "recount 12, carry 12, carry 12, carry 12");
    CHECK(undone[0].delay == 1);
    CHECK(undone[1].source == 1);
    CHECK(undone[3].source == 13);
}

TEST_CASE("A captured heap travels as one") {
    const Position position = board_game("kalah").parse("1 0 0 0 0 2 20 / 1 0 0 0 4 0 20 S");
    const std::vector<PieceChange> changes = changes_of(position, 0);
    REQUIRE(summary(changes) == "recount 8, carry 8, carry 8");
    CHECK(changes[1].count == 1);
    CHECK(changes[2].count == 4);
}

TEST_CASE("Views of different layouts have no changes to show") {
    const Position start = board_game("runners").set_up({}, 0);
    const View before = read_view(start, 0);
    CHECK(piece_changes(before, read_view(start.after(5), 1), assumed_taps({0, 5}), false).empty());
    CHECK(piece_changes(before, View{}, assumed_taps({0, 5}), false).empty());
}

TEST_CASE("In random games, changes are where the pieces' owners differ and nowhere else") {
    const Game game = board_game(GENERATE("othello", "weighted-tictactoe", "runners"));
    Random random(7);
    for (Position position = game.set_up({}, 0); !position.is_over();) {
        const std::vector<Move> moves = position.legal_moves();
        const Move move = moves[random.below(moves.size())];
        const View before = read_view(position, 0);
        const View after = read_view(position.after(move), 0);
        std::set<std::size_t> differing;
        for (std::size_t cell = 0; cell < after.cells.size(); ++cell) {
            if (before.cells[cell].piece.value_or(Piece{}).owner !=
                after.cells[cell].piece.value_or(Piece{}).owner) {
                differing.insert(cell);
            }
        }
        std::set<std::size_t> covered;
        for (const PieceChange& change : changes_of(position, move)) {
            covered.insert(change.cell);
            if (change.kind == ChangeKind::slide) {
                covered.insert(position.taps(move).front());
            }
            REQUIRE((change.delay >= 0 && change.delay <= 1));
        }
        REQUIRE(covered == differing);
        position.play(move);
    }
}

} // namespace kansosen::test
