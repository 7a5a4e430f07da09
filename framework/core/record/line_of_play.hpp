// A start position and the legal moves played from it.
#pragma once

#include "core/plugins/game.hpp"

#include <span>

namespace kansosen {

struct PlayedMove {
    Move move = 0;
    Seat seat = 0;
    std::string text{};
    bool is_pass = false;
    bool was_forced = false; // No other move was legal.

    [[nodiscard]] bool is_forced_pass() const { return is_pass && was_forced; }
};

// The legal move with this text, in any case.
std::optional<Move> find_move(const Position& position, std::string_view text);

// The text of each of these moves, which are played one after another.
std::vector<std::string> line_texts(Position position, std::span<const Move> moves);

// The pass, if it is the only legal move.
std::optional<Move> forced_pass(const Position& position);

// Ply 0 is the start, and ply n the position after n moves. A call that throws changes nothing.
class LineOfPlay {
public:
    LineOfPlay(Game game, Position start);

    [[nodiscard]] const Game& game() const { return m_game; }
    [[nodiscard]] std::size_t length() const { return m_moves.size(); }
    [[nodiscard]] const std::vector<PlayedMove>& moves() const { return m_moves; }
    [[nodiscard]] std::vector<std::string> move_texts() const;

    // What people call the move at that ply, from 1. As in their transcripts, a forced pass is not
    // counted, and so has the number of the move after it.
    [[nodiscard]] std::size_t number_at(std::size_t ply) const;
    [[nodiscard]] std::size_t last_number() const { return number_at(length()) - 1; }

    // Of the move with that number, or length() if there is none.
    [[nodiscard]] std::size_t ply_of_number(std::size_t number) const;

    // The move played at that ply, as it is said in the user's language.
    [[nodiscard]] std::string name_at(std::size_t ply) const;

    [[nodiscard]] const Position& at(std::size_t ply) const { return m_positions.at(ply); }
    [[nodiscard]] const Position& start() const { return m_positions.front(); }
    [[nodiscard]] const Position& current() const { return m_positions.back(); }

    // Both throw InvalidInput for an illegal move, naming it, its number and the legal ones.
    void play(Move move);
    void play(std::string_view text);

    // The same for a notation that may leave out a forced pass before the move.
    void play_after_any_pass(std::string_view text);
    void play_forced_passes();

    // The error for this text in the place of the next move.
    [[nodiscard]] InvalidInput illegal(const std::string& text) const;

    void reserve(std::size_t length);
    void truncate(std::size_t length);
    [[nodiscard]] LineOfPlay up_to(std::size_t length) const;

private:
    Game m_game;
    std::vector<Position> m_positions;
    std::vector<PlayedMove> m_moves;
};

} // namespace kansosen
