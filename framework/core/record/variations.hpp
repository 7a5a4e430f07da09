// The lines tried in a review. With the game they form a tree, of which they are the leaves, and
// any move of which may have a comment.
#pragma once

#include "core/record/comments.hpp"
#include "core/record/line_of_play.hpp"

namespace kansosen {

// How many moves two lines share.
std::size_t common_length(const LineOfPlay& first, const LineOfPlay& second);

class Variations {
public:
    static constexpr std::size_t most = 200;

    explicit Variations(LineOfPlay game) : m_game(std::move(game)) {}

    [[nodiscard]] const LineOfPlay& game() const { return m_game; }

    // By where they leave the game, and then as the tree orders siblings. None is the start of
    // another, or of the game.
    [[nodiscard]] const std::vector<LineOfPlay>& lines() const { return m_lines; }

    // Whether the game or a variation starts with these moves.
    [[nodiscard]] bool has(const LineOfPlay& start) const;

    // The whole line that starts with these moves: the game if it does, or else a variation, which
    // is added or made longer if need be. Throws InvalidInput if there would be too many.
    LineOfPlay follow(const LineOfPlay& start);

    // With the comments on the moves that only it has.
    void remove(std::size_t index);

    // Puts it first among those that leave the game where it does.
    void promote(std::size_t index);

    // Of the line that has these moves, or lines().size().
    [[nodiscard]] std::size_t index_of(const LineOfPlay& line) const;

    [[nodiscard]] const Comments& comments() const { return m_comments; }

    // On the last of the line's first `length` moves, and for 0 on the game. Empty if it has none.
    [[nodiscard]] std::string comment_after(const LineOfPlay& line, std::size_t length) const;

    // Whether the move that is played at `ply` has one.
    [[nodiscard]] bool has_comment(const LineOfPlay& line, std::size_t ply) const {
        return !comment_after(line, ply + 1).empty();
    }

    // On the line's last move, which joins the tree if need be. An empty text removes the comment.
    // Throws InvalidInput past a limit.
    void set_comment(const LineOfPlay& line, std::string_view text);

    // Each goes after its move's comment, unless that already says as much. Throws InvalidInput
    // past a limit, having added all that fit.
    void add_comments(const Comments& more);

private:
    LineOfPlay m_game;
    std::vector<LineOfPlay> m_lines;
    Comments m_comments; // Each on a move of the tree.
};

} // namespace kansosen
