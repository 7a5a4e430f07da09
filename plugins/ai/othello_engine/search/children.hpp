// The positions that a node's moves lead to, taken most promising first.
#pragma once

#include "search/score.hpp"

#include <algorithm>

namespace kansosen::othello {

// Plain fields, so that a list of them costs nothing to make.
struct Child {
    Bitboard mover;
    Bitboard opponent;
    Bitboard moves; // The replies.
    int promise;
    std::uint8_t square;
    bool was_put_off;

    [[nodiscard]] Board board() const { return {mover, opponent}; }
};

class Children {
public:
    Child& add(int square, const Board& board, Bitboard moves) {
        return *m_end++ = {board.mover, board.opponent, moves, 0, static_cast<std::uint8_t>(square),
                           false};
    }

    [[nodiscard]] bool empty() const { return m_end == m_items; }
    [[nodiscard]] std::ptrdiff_t size() const { return m_end - m_items; }
    [[nodiscard]] Child* begin() { return m_items; }
    [[nodiscard]] Child* end() { return m_end; }

    // Most nodes need only their first move, so picking is cheaper than sorting.
    Child take_best() {
        Child* best = m_items;
        int most = best->promise;
        for (Child* child = m_items + 1; child < m_end; ++child) {
            best = child->promise > most ? child : best;
            most = std::max(most, child->promise);
        }
        const Child taken = *best;
        *best = *--m_end;
        return taken;
    }

    // Most promising first, and the same with any C++ library.
    void sort() {
        std::sort(m_items, m_end, [](const Child& a, const Child& b) {
            return std::pair(a.promise, a.square) > std::pair(b.promise, b.square);
        });
    }

    // Behind all that have not been put off.
    void put_off(Child child) {
        child.was_put_off = true;
        child.promise -= 1 << 24;
        *m_end++ = child;
    }

private:
    Child m_items[square_count];
    Child* m_end = m_items;
};

} // namespace kansosen::othello
