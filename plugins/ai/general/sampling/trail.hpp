// The moves of one playout, from the root.
#pragma once

#include "general/walker.hpp"

namespace kansosen::general {

// Names a move by its number and by how often that number has been played since the root. The
// second disc in a column has little in common with the first.
using MoveName = Move;

struct Step {
    Move move = 0;
    MoveName name = 0;
    Seat seat = 0;
};

class Trail {
public:
    [[nodiscard]] const std::vector<Step>& steps() const { return m_steps; }

    MoveName name_of(Move move) {
        return static_cast<MoveName>(static_cast<std::uint32_t>(move) + m_times(0, move) * 1021U);
    }

    void add(Move move, Seat seat) {
        m_steps.push_back({move, name_of(move), seat});
        ++m_times(0, move);
    }

    void take_back() {
        --m_times(0, m_steps.back().move);
        m_steps.pop_back();
    }

    void clear() {
        for (const Step& step : m_steps) {
            m_times(0, step.move) = 0;
        }
        m_steps.clear();
    }

private:
    std::vector<Step> m_steps;
    MoveMemory<std::uint8_t> m_times; // Of both seats together.
};

} // namespace kansosen::general
