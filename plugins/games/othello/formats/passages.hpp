// Finds the boards and the runs of moves in a text, one after another.
#pragma once

#include "game_line.hpp"
#include "reading/cursor.hpp"
#include "tokens.hpp"

#include <deque>

namespace kansosen::othello {

// A board, a whole game, or moves that stand together on one line.
struct Passage {
    std::size_t line_number = 0;
    std::string_view text{};        // Of a board or a whole game.
    std::optional<FileGame> game{}; // From a link or a numbered diagram.
    std::optional<Diagram> board{};
    std::optional<Text> board_error{};
    bool ends_at_semicolon = false; // Of a board, as in OBF.

    std::vector<Token> moves{}; // With mistakes.
    int first_number = 0;       // The move number before them, or 0.
    std::optional<StatedResult> result{};
    std::size_t words_before = 0; // Of prose, back to the line's start or its last passage.
    std::string_view word_before{};
    bool has_label = false; // The prose before it has a colon.
    bool has_words_after = false;
    bool follows_empty_line = false;

    [[nodiscard]] bool is_board() const { return board || board_error; }
    [[nodiscard]] bool is_among_prose() const { return words_before > 0 || has_words_after; }
    [[nodiscard]] bool is_labelled() const { return !moves.empty() && moves.front().is_labelled; }
    // It starts its line, or is one move at the end of it, as in a chat.
    [[nodiscard]] bool may_be_listed() const {
        return words_before == 0 || (moves.size() == 1 && !has_words_after);
    }
    [[nodiscard]] bool is_one_word() const;
    [[nodiscard]] std::size_t square_count() const; // Those that a mistake may hide too.

    // How many of the moves are legal from the end of the line.
    [[nodiscard]] std::size_t legal_count(GameLine line) const;
};

class PassageScanner {
public:
    // Lines are limited, so that memory does not grow with a file that has no line ends.
    static constexpr std::size_t longest_line = 1U << 20U;

    PassageScanner(std::string_view text, std::size_t first_line) : m_lines(text, first_line) {}

    const Passage* peek();
    std::optional<Passage> take();

private:
    void scan_line();
    bool scan_diagram();
    void scan_links(std::string_view line, std::size_t line_number);
    void scan_moves(std::string_view line, std::size_t line_number);

    Cursor m_lines;
    std::string_view m_last_line;
    bool m_follows_empty_line = false;
    std::deque<Passage> m_found;
};

} // namespace kansosen::othello
