// Who wins with best play, by trying everything. It shares no code with any analyst.
#pragma once

#include <kansosen/sdk/position.hpp>

#include <map>

namespace kansosen::test {

class ForcedWin {
public:
    // Only for a position near the end of its game, or with a limit on the plies.
    explicit ForcedWin(Seat seat) : m_seat(seat) {}

    bool holds(const Position& position, int plies = 1000) {
        if (position.is_over() || plies == 0) {
            return position.is_over() && position.outcome().winner == m_seat;
        }
        const std::pair key(position.text(), plies);
        if (const auto known = m_known.find(key); known != m_known.end()) {
            return known->second;
        }
        const bool is_own_turn = position.to_move() == m_seat;
        const bool is_decided = std::ranges::any_of(position.legal_moves(), [&](Move move) {
            return holds(position.after(move), plies - 1) == is_own_turn;
        });
        return m_known[key] = is_decided == is_own_turn;
    }

private:
    Seat m_seat;
    std::map<std::pair<std::string, int>, bool> m_known;
};

// The first move that wins, or the first that does not.
inline std::optional<Move> move_that(bool wins, const Position& position) {
    ForcedWin win(position.to_move());
    for (const Move move : position.legal_moves()) {
        if (win.holds(position.after(move)) == wins) {
            return move;
        }
    }
    return std::nullopt;
}

} // namespace kansosen::test
