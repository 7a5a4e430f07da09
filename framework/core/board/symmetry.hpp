// The ways in which a game can be turned or mirrored and stay the same game. They are found from
// the shape of its board and checked against its rules, so a plugin need not state them.
#pragma once

#include "core/record/line_of_play.hpp"

#include <map>

namespace kansosen {

// Where each target goes. Empty for the symmetry that moves nothing.
using TargetMap = std::map<Target, Target>;

// None if the rules do not treat the line and its image alike.
std::optional<LineOfPlay> image_of_line(const TargetMap& map, const LineOfPlay& line);

// A line of play as it looks when turned the standard way. All of a line's images look the same.
class Orientation {
public:
    [[nodiscard]] const LineOfPlay& line() const { return m_standard; }

    // What stands there for a move at the end of the original line. Moves that are alike by
    // symmetry have the same one.
    [[nodiscard]] Move standard_move(Move move) const { return m_images.at(move).move; }

    // A line that starts with standard_move(move), turned back so that it starts with `move`.
    [[nodiscard]] std::vector<Move> original_line(Move move, std::span<const Move> line) const;

private:
    friend class Symmetries;

    struct Image {
        Move move = 0;
        std::shared_ptr<const TargetMap> way_back{};
    };

    Orientation(Position original, LineOfPlay standard)
        : m_original(std::move(original)), m_standard(std::move(standard)) {}

    Position m_original;
    LineOfPlay m_standard;
    std::map<Move, Image> m_images;
};

// Of the lines from one start. Anything may throw GameFault.
class Symmetries {
public:
    explicit Symmetries(const Position& start);

    // Besides the one that moves nothing.
    [[nodiscard]] std::size_t count() const { return m_all.size() - 1; }

    // The one that moves nothing comes first.
    [[nodiscard]] std::vector<TargetMap> maps() const;

    [[nodiscard]] Orientation orient(const LineOfPlay& line) const;

    // The line itself, and then how it looks in each other symmetry. Some may be the same.
    [[nodiscard]] std::vector<LineOfPlay> images(const LineOfPlay& line) const;

    // The other moves at that ply which are alike, by symmetry, to the one that was played.
    [[nodiscard]] std::vector<Move> twins(const LineOfPlay& line, std::size_t ply) const;

private:
    struct Symmetry {
        TargetMap forth{};
        std::shared_ptr<const TargetMap> back{};
    };

    std::vector<Symmetry> m_all; // The one that moves nothing comes first.
};

} // namespace kansosen
