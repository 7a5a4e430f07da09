// Reads the SVG path data of a piece's figure, as abi/view.h limits it.
#pragma once

#include <kansosen/sdk/view.hpp>

#include <array>

namespace kansosen {

inline constexpr float figure_side = 100; // Of the square that a path stays within.

struct PathStep {
    enum class Kind { move, line, curve, close };

    Kind kind = Kind::move;
    Point end{};
    std::array<Point, 2> controls{}; // Of a cubic curve, which other curves and arcs become.
};

// The first step is a move. Throws InvalidInput, whose cause can follow "drew a board with".
std::vector<PathStep> parse_path(std::string_view data);

} // namespace kansosen
