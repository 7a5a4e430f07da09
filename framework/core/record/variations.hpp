// The lines tried in a review. With the game they form a tree, of which they are the leaves.
#pragma once

#include "core/record/line_of_play.hpp"

namespace kansosen {

// How many moves two lines share.
std::size_t common_length(const LineOfPlay& first, const LineOfPlay& second);

class Variations {
public:
    static constexpr std::size_t most = 200;

    explicit Variations(LineOfPlay game) : m_game(std::move(game)) {}

    [[nodiscard]] const LineOfPlay& game() const { return m_game; }

    // By where they leave the game. None is the start of another, or of the game.
    [[nodiscard]] const std::vector<LineOfPlay>& lines() const { return m_lines; }

    // Whether the game or a variation starts with these moves.
    [[nodiscard]] bool has(const LineOfPlay& start) const;

    // The whole line that starts with these moves: the game if it does, or else a variation, which
    // is added or made longer if need be. Throws InvalidInput if there would be too many.
    LineOfPlay follow(const LineOfPlay& start);

    void remove(std::size_t index);

private:
    LineOfPlay m_game;
    std::vector<LineOfPlay> m_lines;
};

} // namespace kansosen
