// A position's moves, kept with the most promising first.
#pragma once

#include "pits.hpp"

namespace kansosen::kalah {

struct Choice {
    Step step;
    int guess = 0; // The move's margin at first sight, in parts of a seed.
    int promise = 0;
};

class Choices {
public:
    // Of equals, the one added first stays first.
    void add(const Choice& choice) {
        std::size_t place = m_count++;
        for (; place > 0 && m_choices[m_order[place - 1]].promise < choice.promise; --place) {
            m_order[place] = m_order[place - 1];
        }
        m_order[place] = static_cast<std::uint8_t>(m_count - 1);
        m_choices[m_count - 1] = choice;
    }

    [[nodiscard]] std::size_t size() const { return m_count; }
    const Choice& operator[](std::size_t place) const { return m_choices[m_order[place]]; }

private:
    std::array<Choice, pit_count> m_choices;
    std::array<std::uint8_t, pit_count> m_order{};
    std::size_t m_count = 0;
};

// Added to the promise of the move that the table remembers.
inline constexpr int remembered_bonus = 1 << 16;

} // namespace kansosen::kalah
