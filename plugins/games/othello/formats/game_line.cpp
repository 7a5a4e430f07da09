#include "game_line.hpp"

#include "reading/cursor.hpp"

namespace kansosen::othello {
namespace {

std::string move_word(int move) {
    return move == pass_move ? "pass" : square_text(move);
}

} // namespace

std::optional<int> square_named(std::string_view text) {
    if (text.size() != 2) {
        return std::nullopt;
    }
    const int column = lower_case(text[0]) - 'a';
    const int row = text[1] - '1';
    const bool is_on_board = column >= 0 && column < board_width && row >= 0 && row < board_width;
    return is_on_board ? std::optional(row * board_width + column) : std::nullopt;
}

std::optional<int> move_named(std::string_view text) {
    for (const std::string_view pass : {"pa", "ps", "pass", "--"}) {
        if (same_word(text, pass)) {
            return pass_move;
        }
    }
    return square_named(text);
}

bool GameLine::try_play(int move) {
    const Board board = m_position.board;
    if (move != pass_move && (board.empty() & bit(move)) != 0) {
        if (const Bitboard flipped = board.flips(move); flipped != 0) {
            advance(move, board.after(move, flipped));
            return true;
        }
    }
    const Bitboard replies = board.after_pass().moves();
    if (board.moves() != 0 || (move != pass_move && (replies & bit(move)) == 0)) {
        return false;
    }
    if (replies != 0) {
        advance(pass_move, board.after_pass());
    }
    return move == pass_move || try_play(move);
}

void GameLine::play(int move) {
    if (!try_play(move)) {
        throw refusal(move_word(move));
    }
}

void GameLine::play_as(Seat seat, int move) {
    const std::size_t length = m_moves.size();
    play(move);
    if (m_moves.size() > length && m_position.turn == seat) {
        throw InvalidInput("Move {1}, \"{2}\", is given to the wrong colour", discs_played(),
                           move_word(move));
    }
}

void GameLine::play_all(std::string_view squares) {
    for (Cursor cursor(squares); !cursor.at_end();) {
        const std::string_view written = cursor.rest();
        const std::optional<int> move = move_named(cursor.take(2));
        if (!move) {
            throw refusal(written);
        }
        play(*move);
    }
}

// Players number only these.
std::size_t GameLine::discs_played() const {
    return m_moves.size() - std::ranges::count(m_moves, pass_move);
}

InvalidInput GameLine::refusal(std::string_view written) const {
    if (is_over()) {
        return InvalidInput("Move {1}, \"{2}\", comes after the end of the game",
                            discs_played() + 1, quoted(written));
    }
    GameLine waiting = *this;
    waiting.try_play(pass_move);
    std::string legal;
    for (Bitboard left = waiting.m_position.board.moves(); left != 0;) {
        legal += (legal.empty() ? "" : " ") + square_text(pop_square(left));
    }
    return InvalidInput("Move {1}, \"{2}\", is not legal. {3} can play: {4}", discs_played() + 1,
                        quoted(written),
                        waiting.m_position.turn == black ? Text("Black") : Text("White"), legal);
}

void GameLine::copy_to(FileGame& game) const {
    game.start = m_start.text();
    game.moves = m_moves;
}

void GameLine::advance(int move, const Board& next) {
    m_moves.push_back(move);
    m_position = {next, other(m_position.turn)};
}

} // namespace kansosen::othello
