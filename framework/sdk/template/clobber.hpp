// Clobber. A game is a copyable value that holds one position; kansosen/sdk/game.hpp lists its
// parts.
#pragma once

#include <kansosen/kansosen.hpp>

namespace clobber {

using namespace kansosen;

class Clobber {
public:
    static GameInfo info() {
        return {.id = "clobber",
                .name = "Clobber",
                .summary = "Capture a neighbour on every turn, and be the last who can.",
                .rules = "Black moves first. Move one of your stones one square up, down or "
                         "sideways onto an opponent's stone, which leaves the board.\n\n"
                         "If you cannot capture, you lose.",
                .seat_names = {"Black", "White"},
                .options = {{.key = "size",
                             .label = "Board",
                             .default_value = "6",
                             .choices = {{"4", "4×4"}, {"6", "6×6"}, {"8", "8×8"}},
                             .flags = KS_OPTION_CHANGES_GAME}},
                .evaluation_scale = 3};
    }

    static Clobber set_up(const Settings& settings, Random& /*random*/) {
        Clobber start;
        start.m_size = static_cast<int>(settings.integer("size"));
        for (int square = 0; square < start.area(); ++square) {
            start.m_squares += stone((square / start.m_size + square % start.m_size) % 2);
        }
        return start;
    }

    // The board's size, its squares row by row, and the side to move: "4 XOXOOXOXXOXOOXOX X".
    static Clobber parse(std::string_view text) {
        const auto [size, squares, side] = parse_words<3>(text);
        Clobber position;
        position.m_size = static_cast<int>(parse_integer(size, 2, 8));
        position.m_squares = parse_symbols(squares, position.area(), "XO-");
        position.m_turn = parse_symbols(side, 1, "XO") == "X" ? 0 : 1;
        return position;
    }

    [[nodiscard]] std::string text() const {
        return std::to_string(m_size) + ' ' + m_squares + ' ' + stone(m_turn);
    }

    [[nodiscard]] Seat to_move() const {
        for (int square = 0; square < area(); ++square) {
            if (can_capture(square, m_turn)) {
                return m_turn;
            }
        }
        return nobody;
    }

    void legal_moves(MoveList& moves) const {
        for (int from = 0; from < area(); ++from) {
            for_each_victim(from, m_turn, [&](int to) { moves.add(from * area() + to); });
        }
    }

    void play(Move move) {
        m_squares[move / area()] = '-';
        m_squares[move % area()] = stone(m_turn);
        m_turn = other(m_turn);
    }

    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(other(m_turn)); }

    static Text win_reason() { return "the last capture"; }

    [[nodiscard]] std::string move_text(Move move) const {
        return name_of(move / area()) + name_of(move % area());
    }

    // The stone, then its victim. The app also takes this as a drag, and slides the stone.
    [[nodiscard]] std::vector<Target> taps(Move move) const {
        return {move / area(), move % area()};
    }

    void view(View& view) const {
        Grid grid(view, m_size, m_size, {.chequered = true});
        for (int square = 0; square < area(); ++square) {
            if (m_squares[square] == stone(0)) {
                grid.put(square, {.owner = 0}, "black stone");
            } else if (m_squares[square] == stone(1)) {
                grid.put(square, {.owner = 1}, "white stone");
            }
        }
    }

    // How many more of the mover's stones can still capture than of the opponent's.
    [[nodiscard]] int evaluate() const {
        int lead = 0;
        for (int square = 0; square < area(); ++square) {
            lead += can_capture(square, m_turn) ? 1 : 0;
            lead -= can_capture(square, other(m_turn)) ? 1 : 0;
        }
        return lead;
    }

    [[nodiscard]] std::uint64_t hash() const {
        return mix(std::hash<std::string>()(m_squares) + m_turn);
    }

private:
    static char stone(Seat seat) { return seat == 0 ? 'X' : 'O'; }

    [[nodiscard]] int area() const { return m_size * m_size; }

    [[nodiscard]] std::string name_of(int square) const {
        return square_name(square % m_size, square / m_size);
    }

    template <class Visit> void for_each_victim(int from, Seat seat, Visit visit) const {
        if (m_squares[from] != stone(seat)) {
            return;
        }
        const auto look = [&](bool is_on_board, int to) {
            if (is_on_board && m_squares[to] == stone(other(seat))) {
                visit(to);
            }
        };
        look(from >= m_size, from - m_size);
        look(from % m_size > 0, from - 1);
        look(from % m_size < m_size - 1, from + 1);
        look(from + m_size < area(), from + m_size);
    }

    [[nodiscard]] bool can_capture(int from, Seat seat) const {
        bool found = false;
        for_each_victim(from, seat, [&](int /*to*/) { found = true; });
        return found;
    }

    int m_size = 0;
    std::string m_squares;
    Seat m_turn = 0;
};

} // namespace clobber
