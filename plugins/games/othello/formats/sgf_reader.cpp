// The Smart Game Format: "(;GM[2]AB[e4][d5]AW[d4][e5];B[f5](;W[d6])(;W[f6]))".
#include "brackets.hpp"
#include "details.hpp"
#include "dialects.hpp"

namespace kansosen::othello {
namespace {

// Also as Go programs write it: two letters, the column first.
std::optional<int> sgf_square(std::string_view text) {
    if (text.size() == 2 && is_letter(text[1])) {
        return square_named(
            std::string{text[0], static_cast<char>(lower_case(text[1]) - 'a' + '1')});
    }
    return square_named(text);
}

std::optional<int> sgf_move(std::string_view text) {
    if (text.empty() || text.starts_with('@') || same_word(text, "tt") ||
        move_named(text) == pass_move) {
        return pass_move;
    }
    return sgf_square(text);
}

// One square, or the rectangle "aa:cc".
Bitboard sgf_squares(std::string_view text) {
    const std::optional<int> first = sgf_square(text.substr(0, text.find(':')));
    const std::optional<int> last = sgf_square(text.substr(text.find(':') + 1));
    if (!text.empty() && (!first || !last)) {
        throw InvalidInput("A disc is set up on \"{1}\", which is not a square", quoted(text));
    }
    Bitboard squares = 0;
    for (int square = first.value_or(0); square <= last.value_or(-1); ++square) {
        const int column = square % board_width;
        squares |=
            column >= first.value_or(0) % board_width && column <= last.value_or(0) % board_width
                ? bit(square)
                : 0;
    }
    return squares;
}

std::optional<StatedResult> sgf_result(std::string_view value) {
    Cursor cursor(value);
    if (same_word(value, "draw") || value == "0") {
        return result_by_margin(0);
    }
    const Seat winner = cursor.skip("b+") ? black : cursor.skip("w+") ? white : nobody;
    if (winner == nobody) {
        return std::nullopt;
    }
    const double margin = std::abs(leading_number(cursor.rest()).value_or(0));
    return margin != 0 ? result_by_margin(winner == black ? margin : -margin)
                       : StatedResult{.winner = winner, .is_resignation = cursor.skip("r")};
}

// The meaning of one game's properties.
class SgfGame {
public:
    explicit SgfGame(FileGame& game) : m_game(game) {}

    void take(const std::string& name, std::string_view value) {
        if (name == "b" || name == "w") {
            m_moves.emplace_back(name == "b" ? black : white, value);
        } else if (name == "ab" || name == "aw" || name == "ae") {
            set_up(name == "ab" ? black : name == "aw" ? white : nobody, sgf_squares(value));
        } else if (name == "pl" && !m_line && !value.empty()) {
            m_turn = lower_case(value[0]) == 'w' || value[0] == '2' ? white : black;
        } else if (name == "gm" && value != "2") {
            require_othello(value == "1" ? "Go" : value);
        } else if (name == "sz") {
            require_our_size(value);
        } else if (name == "km") {
            require_no_komi(value);
        } else if (name == "ru" && lower_case(value).find("anti") != std::string::npos) {
            refuse_anti_game();
        } else {
            take_detail(name, value);
        }
    }

    // A node's properties come in any order, so its move waits for its set-up.
    void end_node() {
        for (const auto& [seat, written] : std::exchange(m_moves, {})) {
            const std::optional<int> move = sgf_move(written);
            if (!move) {
                throw line(seat).refusal(written);
            }
            line(seat).play_as(seat, *move);
        }
    }

    void open_branch() {
        if (m_forks.size() == GameTree::deepest) {
            throw GameTree::too_deep();
        }
        m_forks.push_back(m_line);
        m_is_at_leaf = true;
    }

    void close_branch() {
        if (m_is_at_leaf && m_main_line) {
            m_tree.add_variation(line(black));
        } else if (m_is_at_leaf) {
            m_main_line = line(black);
        }
        m_line = std::move(m_forks.back());
        m_forks.pop_back();
        m_is_at_leaf = false;
    }

    void finish() { m_tree.copy_to(m_game, m_main_line.value_or(GameLine())); }

private:
    void set_up(Seat owner, Bitboard squares) {
        if (m_start) {
            throw InvalidInput("The board is set up after the first move");
        }
        for (const Seat seat : {black, white}) {
            m_discs[seat] = seat == owner ? m_discs[seat] | squares : m_discs[seat] & ~squares;
        }
    }

    // Without PL, whoever moves first is the side to move.
    GameLine& line(Seat first_mover) {
        if (!m_start) {
            const Diagram usual;
            const bool has_centre = ((m_discs[black] | m_discs[white]) & ~usual.board.empty()) != 0;
            // Discs without a side to move or a centre are a handicap on the usual start.
            const auto discs = [&](Seat seat) {
                const bool is_whole =
                    has_centre || (m_turn && (m_discs[black] | m_discs[white]) != 0);
                return m_discs[seat] | (is_whole ? 0 : usual.discs(seat));
            };
            const Seat turn = m_turn.value_or(first_mover);
            m_start = {{discs(turn), discs(other(turn))}, turn};
        }
        return m_line ? *m_line : m_line.emplace(*m_start);
    }

    void take_detail(const std::string& name, std::string_view value) {
        GameDetails& details = m_game.details;
        if (name == "pb" || name == "pw") {
            details.names[name == "pb" ? black : white] = known_name(value);
        } else if (name == "ev") {
            details.event = known_name(value);
        } else if (name == "dt") {
            details.date = date_in(value);
        } else if (name == "re") {
            details.result = sgf_result(value);
        }
    }

    FileGame& m_game;
    std::array<Bitboard, 2> m_discs{};
    std::optional<Seat> m_turn;
    std::optional<Diagram> m_start; // Settled by the first move.
    std::vector<std::pair<Seat, std::string>> m_moves;
    std::optional<GameLine> m_line;
    std::vector<std::optional<GameLine>> m_forks;
    bool m_is_at_leaf = false;
    std::optional<GameLine> m_main_line;
    GameTree m_tree;
};

InvalidInput sgf_cut_short() {
    return InvalidInput("The game is cut short: a bracket is not closed");
}

// Only a game's first node has these, so they show that the game before was never closed.
bool opens_another_game(Cursor cursor) {
    cursor.skip("(");
    cursor.skip_space();
    cursor.skip(";");
    cursor.skip_space();
    return cursor.skip("gm[") || cursor.skip("ff[");
}

// After the '['.
std::string take_sgf_value(Cursor& cursor) {
    std::string value;
    while (!cursor.skip("]")) {
        if (cursor.at_end() ||
            (value.ends_with('\n') && cursor.peek() == '(' && opens_another_game(cursor))) {
            throw sgf_cut_short();
        }
        if (!cursor.skip("\\\n")) {
            cursor.skip("\\");
            value += cursor.take(1);
        }
    }
    return value;
}

// The cursor is at the game's '('. Only broken brackets stop it before the game's end.
void read_sgf_game(Cursor& cursor, FileGame& game) {
    SgfGame builder(game);
    std::string name;
    std::size_t depth = 0;
    do {
        cursor.skip_space();
        const char symbol = cursor.peek();
        if (cursor.at_end() || (depth > 0 && symbol == '(' && opens_another_game(cursor))) {
            throw sgf_cut_short();
        }
        if (is_letter(symbol)) {
            name = lower_case(cursor.take_while(is_letter));
        } else if (cursor.skip("[")) {
            const std::string value = take_sgf_value(cursor);
            attempt(game, [&] { builder.take(name, without_blanks(value)); });
        } else {
            const std::string_view written =
                cursor.take(detail::first_character(cursor.rest()).size());
            depth = depth + (symbol == '(' ? 1 : 0) - (symbol == ')' ? 1 : 0);
            name.clear();
            attempt(game, [&] {
                builder.end_node();
                if (symbol == '(') {
                    builder.open_branch();
                } else if (symbol == ')') {
                    builder.close_branch();
                } else if (symbol != ';') {
                    throw InvalidInput("\"{1}\" on line {2} is not SGF", written,
                                       cursor.line_number());
                }
            });
        }
    } while (depth > 0);
    attempt(game, [&] { builder.finish(); });
}

} // namespace

void read_sgf(std::string_view text, const GameSink& add) {
    read_bracketed_games(text, &read_sgf_game, add);
}

} // namespace kansosen::othello
