#include "book/book.hpp"

#include <kansosen/sdk/error.hpp>

#include <algorithm>

namespace kansosen::othello {
namespace {

// Exchanges the squares of `mask` with those `distance` above them.
constexpr Bitboard exchanged(Bitboard squares, Bitboard mask, unsigned distance) {
    const Bitboard differing = (squares ^ (squares >> distance)) & mask;
    return squares ^ differing ^ (differing << distance);
}

constexpr Bitboard transposed(Bitboard squares) {
    squares = exchanged(squares, 0x00000000F0F0F0F0, 28);
    squares = exchanged(squares, 0x0000CCCC0000CCCC, 14);
    return exchanged(squares, 0x00AA00AA00AA00AA, 7);
}

} // namespace

Board least_image(const Board& board) {
    Board least = board;
    Board image = board;
    // Mirroring in the diagonal and top to bottom, by turns, passes through all eight.
    for (int step = 0; step < 7; ++step) {
        for (Bitboard* discs : {&image.mover, &image.opponent}) {
            *discs = step % 2 == 0 ? transposed(*discs) : __builtin_bswap64(*discs);
        }
        if (std::pair(image.mover, image.opponent) < std::pair(least.mover, least.opponent)) {
            least = image;
        }
    }
    return least;
}

Book::Book(std::string_view file)
    : m_entries(reinterpret_cast<const BookEntry*>(file.data()), file.size() / sizeof(BookEntry)) {
    if (file.size() % sizeof(BookEntry) != 0) {
        throw Error("The opening book is damaged");
    }
}

std::optional<BookEntry> Book::find(const Board& board) const {
    const Board image = least_image(board);
    const std::pair key(image.mover, image.opponent);
    const auto found = std::ranges::lower_bound(m_entries, key, {}, &BookEntry::key);
    return found != m_entries.end() && found->key() == key ? std::optional(*found) : std::nullopt;
}

std::vector<int> Book::line_from(Board board) const {
    std::vector<int> line;
    for (int move = best_move(board); move != no_move; move = best_move(board)) {
        line.push_back(move);
        board = board.after(move);
    }
    return line;
}

int Book::best_move(const Board& board) const {
    int best = no_move;
    Score least = unbounded;
    for (Bitboard left = board.moves(); left != 0;) {
        const int square = pop_square(left);
        const std::optional<BookEntry> reply = find(board.after(square));
        if (!reply) {
            return no_move;
        }
        if (reply->score < least) {
            least = reply->score;
            best = square;
        }
    }
    return best;
}

} // namespace kansosen::othello
