// The opening book: early positions, with values that are deeper than a search has time for.
#pragma once

#include "search/score.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kansosen::othello {

// A file is an array of these, in the order of their boards. It is searched where it lies.
struct [[gnu::packed]] BookEntry {
    Bitboard mover;
    Bitboard opponent;
    std::int16_t score; // For the mover.
    std::uint8_t depth; // Of the best line.

    [[nodiscard]] std::pair<Bitboard, Bitboard> key() const { return {+mover, +opponent}; }
};

// The one of a board's eight mirror images that a book holds.
Board least_image(const Board& board);

class Book {
public:
    // The bytes must outlive the book. Throws Error if they are not whole entries.
    explicit Book(std::string_view file);

    [[nodiscard]] std::span<const BookEntry> entries() const { return m_entries; }
    [[nodiscard]] std::optional<BookEntry> find(const Board& board) const;

    // The best moves from the board, for as long as the book knows every move.
    [[nodiscard]] std::vector<int> line_from(Board board) const;

private:
    [[nodiscard]] int best_move(const Board& board) const;

    std::span<const BookEntry> m_entries;
};

// The book that is built into the library.
const Book& built_in_book();

} // namespace kansosen::othello
