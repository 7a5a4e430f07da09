#include "openings.hpp"

#include <algorithm>

namespace kansosen::connect_four {
namespace {

constexpr std::size_t record_bytes = 4;

// Two bits for each disc, and one to end each column.
std::uint32_t name_of(const Board& board) {
    const Board canonical = board.canonical();
    std::uint32_t name = 0;
    for (int column = 0; column < columns; ++column) {
        for (Holes rest = canonical.filled() & column_holes(column); rest != 0; rest &= rest - 1) {
            name = (name << 2U) | ((canonical.mover & lowest(rest)) != 0 ? 3U : 2U);
        }
        name <<= 1U;
    }
    // The mark tells apart names of different lengths.
    return name | (1U << (columns + (2 * board.played)));
}

std::uint32_t record_at(std::string_view bytes, std::size_t index) {
    std::uint32_t record = 0;
    for (const char byte : bytes.substr(index * record_bytes, record_bytes)) {
        record = (record << 8U) | static_cast<unsigned char>(byte);
    }
    return record;
}

// Adds discs to `column` and those right of it, until the board has as many as it says.
void fill(const Board& board, int column, std::vector<Board>& boards) {
    const bool mover_has_more = count(board.mover) < board.played / 2;
    const bool waiter_has_more = count(board.waiter) < (board.played + 1) / 2;
    if (!mover_has_more && !waiter_has_more) {
        if (board.is_canonical() && !board.is_over() && !has_four(board.mover) &&
            board.winning_moves() == 0) {
            boards.push_back(board);
        }
        return;
    }
    if (const Holes hole = board.landing(column); hole != 0) {
        if (mover_has_more) {
            fill({board.mover | hole, board.waiter, board.played}, column, boards);
        }
        if (waiter_has_more) {
            fill({board.mover, board.waiter | hole, board.played}, column, boards);
        }
    }
    if (column + 1 < columns) {
        fill(board, column + 1, boards);
    }
}

} // namespace

std::optional<Score> Openings::find(const Board& board) const {
    if (board.played > last_ply) {
        return std::nullopt;
    }
    const std::uint32_t name = name_of(board);
    std::size_t first = 0;
    std::size_t end = m_bytes.size() / record_bytes;
    while (first < end) {
        const std::size_t middle = (first + end) / 2;
        const std::uint32_t record = record_at(m_bytes, middle);
        if (record >> 8U == name) {
            return static_cast<Score>(record & 0xFFU) - top_score;
        }
        if (record >> 8U < name) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return std::nullopt;
}

std::string Openings::write(const std::vector<Entry>& entries) {
    std::vector<std::uint32_t> records;
    records.reserve(entries.size());
    for (const Entry& entry : entries) {
        records.push_back((name_of(entry.board) << 8U) |
                          static_cast<std::uint32_t>(entry.score + top_score));
    }
    std::sort(records.begin(), records.end());
    std::string bytes;
    for (const std::uint32_t record : records) {
        for (const unsigned shift : {24U, 16U, 8U, 0U}) {
            bytes.push_back(static_cast<char>(record >> shift));
        }
    }
    return bytes;
}

std::vector<Board> Openings::positions(int played) {
    std::vector<Board> boards;
    fill({.played = played}, 0, boards);
    return boards;
}

} // namespace kansosen::connect_four
