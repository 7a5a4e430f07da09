// The Smart Game Format: "(;GM[2]AB[e4][d5]AW[d4][e5];B[f5](;W[d6])(;W[f6]))".
#include "details.hpp"
#include "dialects.hpp"
#include "reading/game_tree.hpp"
#include "reading/sgf.hpp"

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

// With the discs, if the margin tells them.
std::optional<StatedResult> sgf_result(std::string_view value) {
    const std::optional<StatedResult> result = sgf_winner(value, black);
    if (!result || result_in_points(value)) {
        return result ? result : result_in_discs(value);
    }
    const double margin = std::abs(leading_number(value.substr(1)).value_or(0));
    return margin != 0 || result->winner == nobody
               ? result_by_margin(result->winner == black ? margin : -margin)
               : result;
}

// The meaning of one game's properties.
class SgfGame final : public SgfListener {
public:
    explicit SgfGame(FileGame& game) : m_game(game) {}

    bool take(const std::string& name, std::string_view value) override {
        if (name == "b" || name == "w") {
            m_moves.emplace_back(name == "b" ? black : white, value);
        } else if (name == "ab" || name == "aw" || name == "ae") {
            set_up(name == "ab" ? black : name == "aw" ? white : nobody, sgf_squares(value));
        } else if (name == "pl" && !value.empty()) {
            m_next_turn = lower_case(value[0]) == 'w' || value[0] == '2' ? white : black;
        } else if (name == "gm" && value != "2") {
            require_othello(value == "1" ? "Go" : value);
        } else if (name == "sz") {
            require_our_size(value);
        } else if (name == "km") {
            require_no_komi(value);
        } else if (name == "ru" && lower_case(value).find("anti") != std::string::npos) {
            refuse_anti_game();
        } else if (name == "re") {
            m_game.details.result = sgf_result(value);
        } else {
            return false;
        }
        return true;
    }

    // A node's properties come in any order, so its move waits for its set-up.
    void end_node() override {
        if (const std::optional<Seat> turn = std::exchange(m_next_turn, std::nullopt)) {
            give_turn(*turn);
        }
        for (const auto& [seat, written] : std::exchange(m_moves, {})) {
            const std::optional<int> move = sgf_move(written);
            if (!move) {
                throw line(seat).refusal(written);
            }
            line(seat).play_as(seat, *move);
        }
    }

    [[nodiscard]] std::vector<ks_move> moves() const override {
        return m_line ? m_line->moves() : std::vector<ks_move>();
    }

    void open_branch() override {
        m_forks.push_back(m_line);
        m_is_at_leaf = true;
    }

    void close_branch() override {
        if (m_is_at_leaf && m_main_line) {
            m_tree.add_variation(line(black).moves());
        } else if (m_is_at_leaf) {
            m_main_line = line(black);
        }
        m_line = std::move(m_forks.back());
        m_forks.pop_back();
        m_is_at_leaf = false;
    }

    void finish() override {
        m_main_line.value_or(GameLine()).copy_to(m_game);
        m_tree.copy_to(m_game);
    }

private:
    // The first PL belongs to the start. A later one stands for a pass.
    void give_turn(Seat seat) {
        if (!m_turn && !m_start) {
            m_turn = seat;
        } else if (line(seat).position().turn != seat) {
            line(seat).try_play(pass_move);
        }
    }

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

    FileGame& m_game;
    std::array<Bitboard, 2> m_discs{};
    std::optional<Seat> m_turn;
    std::optional<Seat> m_next_turn; // In this node.
    std::optional<Diagram> m_start;  // Settled by the first move.
    std::vector<std::pair<Seat, std::string>> m_moves;
    std::optional<GameLine> m_line;
    std::vector<std::optional<GameLine>> m_forks;
    bool m_is_at_leaf = false;
    std::optional<GameLine> m_main_line;
    GameTree m_tree;
};

} // namespace

FileGame read_sgf(Cursor& cursor) {
    FileGame game;
    SgfGame listener(game);
    read_sgf_game(cursor, game, black, listener);
    return game;
}

} // namespace kansosen::othello
