// A game as a reader builds it and a writer walks it.
#pragma once

#include "../rules/diagram.hpp"

#include <kansosen/sdk/formats.hpp>

namespace kansosen::othello {

inline constexpr int pass_move = square_count;

// "f5" or "F5".
std::optional<int> square_named(std::string_view text);

// A square, or any of the ways in which programs write a pass.
std::optional<int> move_named(std::string_view text);

class GameLine {
public:
    explicit GameLine(const Diagram& start = {}) : m_start(start), m_position(start) {}

    [[nodiscard]] const Diagram& position() const { return m_position; }
    [[nodiscard]] const std::vector<ks_move>& moves() const { return m_moves; }
    [[nodiscard]] bool is_over() const { return m_position.board.is_over(); }

    // Plays a forced pass first if one was left out, and ignores a pass after the end. If the move
    // is not legal, it changes nothing and gives false.
    bool try_play(int move);

    // The same, but these throw InvalidInput, naming the move and its number.
    void play(int move);
    void play_as(Seat seat, int move);

    // Squares without spaces, such as "f5d6c3".
    void play_all(std::string_view squares);

    // The error for something written where the next move should be.
    [[nodiscard]] InvalidInput refusal(std::string_view written) const;

    // Sets the game's start and moves.
    void copy_to(FileGame& game) const;

private:
    [[nodiscard]] std::size_t discs_played() const;
    void advance(int move, const Board& next);

    Diagram m_start;
    Diagram m_position;
    std::vector<ks_move> m_moves;
};

} // namespace kansosen::othello
