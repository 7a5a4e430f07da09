#include "core/record/variations.hpp"

namespace kansosen {

std::size_t common_length(const LineOfPlay& first, const LineOfPlay& second) {
    const auto end = std::ranges::mismatch(first.moves(), second.moves(), {}, &PlayedMove::move,
                                           &PlayedMove::move)
                         .in1;
    return static_cast<std::size_t>(end - first.moves().begin());
}

bool Variations::has(const LineOfPlay& start) const {
    const auto starts_so = [&](const LineOfPlay& line) {
        return common_length(start, line) == start.length();
    };
    return starts_so(m_game) || std::ranges::any_of(m_lines, starts_so);
}

LineOfPlay Variations::follow(const LineOfPlay& start) {
    const std::size_t branch = common_length(start, m_game);
    if (branch == start.length()) {
        return m_game;
    }
    for (LineOfPlay& line : m_lines) {
        const std::size_t shared = common_length(start, line);
        if (shared == start.length()) {
            return line;
        }
        if (shared == line.length()) {
            return line = start;
        }
    }
    if (m_lines.size() == most) {
        throw InvalidInput("A game keeps up to {1} variations. Delete one to try another", most);
    }
    const auto later = std::ranges::find_if(
        m_lines, [&](const LineOfPlay& line) { return common_length(line, m_game) > branch; });
    return *m_lines.insert(later, start);
}

void Variations::remove(std::size_t index) {
    if (index < m_lines.size()) {
        m_lines.erase(m_lines.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

} // namespace kansosen
