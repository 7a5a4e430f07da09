// Which move to try first. The weights were tuned for the fewest nodes on 300 random positions of
// twelve plies.
#pragma once

#include "board.hpp"

namespace kansosen::connect_four {

// How good the moves of one position look, without search.
class Promise {
public:
    explicit Promise(const Board& board)
        : m_board(board), m_own_rows(board.is_reds_turn() ? odd_rows : even_rows),
          m_out_of_reach(threats_of(board.waiter, board.empty()) << 1U),
          m_under_own_threat(threats_of(board.mover, board.empty()) >> 1U) {
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const int step = steps[index];
            const Holes own = board.mover | (board.mover >> step);
            const Holes either = board.waiter | (board.waiter >> step);
            const Holes both = board.waiter & (board.waiter >> step);
            Lines& lines = m_lines[index];
            lines.begun =
                fours_along(board.mover | board.empty(), step) & (own | own >> (2 * step));
            lines.theirs = fours_along(board.waiter | board.empty(), step);
            lines.half_theirs =
                lines.theirs & (both | (both >> (2 * step)) | (either & (either >> (2 * step))));
        }
    }

    // The move leaves the mover with `threats`, and the waiter with the safe moves `replies`.
    [[nodiscard]] int of(Holes move, Holes threats, Holes replies) const {
        const int index = std::countr_zero(move);
        const Holes landings = m_board.after(move).landings();
        const Holes lasting = threats & ~m_out_of_reach & ~landings;
        return (10 * count(lasting)) + (8 * count(lasting & m_own_rows)) +
               ((threats & landings) != 0 ? 26 : 0) + ((move & m_own_rows) != 0 ? 4 : 0) -
               ((move & m_under_own_threat) != 0 ? 16 : 0) - (3 * count(replies) / 2) +
               (3 * lines_through[index] / 2) + lines_touched(move, index);
    }

private:
    static constexpr std::array steps{stride, stride - 1, stride + 1};

    static constexpr auto lines_through = [] {
        std::array<std::int8_t, std::size_t{columns} * stride> lines{};
        for (const int step : line_steps) {
            for (Holes starts = fours_along(all_holes, step); starts != 0; starts &= starts - 1) {
                for (int along = 0; along < 4; ++along) {
                    ++lines[std::countr_zero(starts) + (along * step)];
                }
            }
        }
        return lines;
    }();

    // The first holes of the lines in one direction that a side can still make.
    struct Lines {
        Holes begun;       // The mover's, with a disc in them.
        Holes theirs;      // The waiter's.
        Holes half_theirs; // The waiter's, with two discs in them.
    };

    // The lines through a hole start a step apart, so a multiplication adds up their weights.
    [[nodiscard]] int lines_touched(Holes move, int index) const {
        int total = 0;
        for (std::size_t direction = 0; direction < steps.size(); ++direction) {
            const int step = steps[direction];
            const Lines& lines = m_lines[direction];
            Holes starts = move | (move >> step);
            starts |= starts >> (2 * step);
            const Holes weights = (3 * ((lines.begun & starts) + (lines.half_theirs & starts))) +
                                  (2 * (lines.theirs & starts));
            total += static_cast<int>(((weights * whole_lines(1, step)) >> index) & 63U);
        }
        return total;
    }

    const Board& m_board;
    Holes m_own_rows;
    Holes m_out_of_reach;
    Holes m_under_own_threat;
    std::array<Lines, steps.size()> m_lines{};
};

// How often each side's move into each hole has lately succeeded where an earlier try failed.
class History {
public:
    [[nodiscard]] int of(const Board& board, Holes move) const {
        return m_merits[index_of(board, move)];
    }

    void learn(const Board& board, Holes success, Holes failures) {
        int& merit = m_merits[index_of(board, success)];
        for (; failures != 0; failures &= failures - 1) {
            int& other = m_merits[index_of(board, failures)];
            other -= (limit + other) / 64;
            merit += (limit - merit) / 64;
        }
    }

private:
    static constexpr int limit = 1024;

    static std::size_t index_of(const Board& board, Holes move) {
        return (2 * std::countr_zero(move)) + (board.played & 1);
    }

    std::array<int, std::size_t{2} * columns * stride> m_merits{};
};

} // namespace kansosen::connect_four
