// Nine Men's Morris. A move that closes a mill includes the piece that it takes.
#include "../../common/translations.hpp"
#include "course.hpp"
#include "presentation.hpp"

#include <kansosen/sdk/notation.hpp>
#include <kansosen/sdk/plugin.hpp>

namespace kansosen::morris {

class NineMensMorris {
public:
    static constexpr RepetitionRule repetition_rule{.times = 3, .quiet_plies = 100};

    static GameInfo info() {
        return {.id = "nine-mens-morris",
                .name = translatable("Nine Men's Morris"),
                .summary = translatable("Line up three pieces to take one of your opponent's."),
                .rules = translatable(
                    "White moves first. Take turns to place your nine pieces on empty points. "
                    "After that, a move slides one piece along a line to the next point, if it is "
                    "empty. A side with only three pieces may fly to any empty point.\n\n"
                    "Three of your pieces on one line are a mill. Each move that closes a mill "
                    "takes one of your opponent's pieces, even if it closes two. A piece in a "
                    "mill is safe, unless all of that side's pieces are in mills.\n\n"
                    "You win when your opponent has only two pieces, or cannot move. The game is "
                    "drawn when a position stands for the third time, or after 50 moves each in "
                    "which no piece is placed or taken."),
                .seat_names = {translatable("White"), translatable("Black")},
                .seat_pieces = {piece_of(white), piece_of(black)},
                .colors = palette()};
    }

    // The points in reading order, the side to move, and the pieces in White's and Black's hands.
    static NineMensMorris parse(std::string_view text) {
        const auto [rows, side, white_hand, black_hand] = parse_words<4>(text);
        std::string points(rows);
        std::erase(points, '/');
        points = parse_symbols(points, point_count, "WB-");
        NineMensMorris game;
        Board& board = game.m_board;
        for (int point = 0; point < point_count; ++point) {
            board.pieces[points[point] == 'W' ? white : black] |=
                points[point] != '-' ? only(point) : 0;
        }
        board.turn = parse_symbols(side, 1, "WB") == "W" ? white : black;
        board.in_hand = {static_cast<int>(parse_integer(white_hand, 0, pieces_per_side)),
                         static_cast<int>(parse_integer(black_hand, 0, pieces_per_side))};
        game.check_counts();
        return game;
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (int point = 0; point < point_count; ++point) {
            text += point > 0 && point_names[point][1] != point_names[point - 1][1] ? "/" : "";
            const char other_symbol = m_board.has(black, point) ? 'B' : '-';
            text += m_board.has(white, point) ? 'W' : other_symbol;
        }
        return text + (m_board.turn == white ? " W " : " B ") +
               std::to_string(m_board.in_hand[white]) + ' ' +
               std::to_string(m_board.in_hand[black]);
    }

    // White's hand follows from Black's and the turn.
    [[nodiscard]] std::uint64_t hash() const {
        const std::uint64_t stage = 2 * m_board.in_hand[black] + m_board.turn;
        return mix((stage << point_count | m_board.pieces[white]) << point_count |
                   m_board.pieces[black]);
    }

    [[nodiscard]] Seat to_move() const { return m_board.is_lost() ? nobody : m_board.turn; }

    void legal_moves(MoveList& moves) const {
        const Points empty = m_board.empty();
        if (m_board.is_placing()) {
            add_moves(nowhere, empty, moves);
            return;
        }
        const bool is_flying = m_board.is_flying();
        for (Points rest = m_board.pieces[m_board.turn]; rest != 0; rest &= rest - 1) {
            const int from = std::countr_zero(rest);
            add_moves(from, is_flying ? empty : empty & links[from].neighbours, moves);
        }
    }

    void play(Move move) {
        const auto [from, to, taken] = parts_of(move);
        const Seat mover = std::exchange(m_board.turn, other(m_board.turn));
        m_board.in_hand[mover] -= from == nowhere ? 1 : 0;
        m_board.pieces[mover] = (m_board.pieces[mover] & ~only(from)) | only(to);
        m_board.pieces[other(mover)] &= ~only(taken);
    }

    [[nodiscard]] bool is_irreversible(Move move) const {
        return m_board.is_placing() || parts_of(move).taken != nowhere;
    }

    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(other(m_board.turn)); }

    [[nodiscard]] Text win_reason() const {
        return m_board.left(m_board.turn) < 3 ? Text("seven pieces taken") : Text("a blockade");
    }

    [[nodiscard]] Scores scores() const {
        return {m_board.taken_by(white), m_board.taken_by(black)};
    }

    static Text amount(std::int64_t count) {
        return {count == 1 ? translatable("1 piece") : translatable("{1} pieces"), count};
    }

    // d2, d2-d3, d2xg7 or d2-d3xg7.
    static std::string move_text(Move move) {
        const auto [from, to, taken] = parts_of(move);
        return (from != nowhere ? name_of(from) + '-' : "") + name_of(to) +
               (taken != nowhere ? 'x' + name_of(taken) : "");
    }

    [[nodiscard]] std::vector<Tap> taps(Move move) const {
        const auto [from, to, taken] = parts_of(move);
        std::vector<Tap> taps = from == nowhere ? std::vector{Tap::place(to)}
                                                : std::vector{Tap::from(from), Tap::to(to)};
        if (taken != nowhere) {
            taps.push_back(Tap::take(taken).with_prompt(prompt_to_take()));
        }
        return taps;
    }

    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const {
        const Target point = taps.back();
        const std::size_t taps_to_land = m_board.is_placing() ? 1 : 2;
        if (taps.size() > taps_to_land) {
            return m_board.has(other(m_board.turn), point)
                       ? Text("That piece is in a mill, and is safe while others are not")
                       : prompt_to_take();
        }
        if (taps.size() == taps_to_land) {
            return (m_board.empty() & only(point)) == 0
                       ? Text("There is already a piece on that point")
                       : Text("A piece slides along a line, and only to the next point");
        }
        if (m_board.has(m_board.turn, point)) {
            return translatable("That piece has no empty point next to it");
        }
        return m_board.turn == white ? Text("First choose a white piece to move")
                                     : Text("First choose a black piece to move");
    }

    void view(View& view) const { draw_board(m_board, view); }

    static std::vector<CourseLesson> course_lessons() { return whole_course(); }

private:
    // Where a placed piece comes from, and what a move without a mill takes.
    static constexpr int nowhere = point_count;

    struct Parts {
        int from;
        int to;
        int taken;
    };

    static Move move_of(int from, int to, int taken) { return from << 10 | to << 5 | taken; }
    static Parts parts_of(Move move) { return {move >> 10, move >> 5 & 31, move & 31}; }
    static std::string name_of(int point) { return std::string(point_names[point]); }

    void add_moves(int from, Points destinations, MoveList& moves) const {
        const Points staying = m_board.pieces[m_board.turn] & ~only(from);
        for (; destinations != 0; destinations &= destinations - 1) {
            const int to = std::countr_zero(destinations);
            Points victims = is_in_mill(staying | only(to), to) ? m_board.takeable() : 0;
            if (victims == 0) {
                moves.add(move_of(from, to, nowhere));
            }
            for (; victims != 0; victims &= victims - 1) {
                moves.add(move_of(from, to, std::countr_zero(victims)));
            }
        }
    }

    [[nodiscard]] Text prompt_to_take() const {
        return m_board.turn == white ? Text("Take one of Black's pieces")
                                     : Text("Take one of White's pieces");
    }

    void check_counts() const {
        if (std::max(m_board.left(white), m_board.left(black)) > pieces_per_side) {
            throw InvalidInput("A side has at most nine pieces, with those in hand");
        }
        if (m_board.left(other(m_board.turn)) < 3) {
            throw InvalidInput("The side that has just moved needs at least three pieces");
        }
        const int white_is_ahead = m_board.turn == black && m_board.is_placing() ? 1 : 0;
        if (m_board.in_hand[black] != m_board.in_hand[white] + white_is_ahead) {
            throw InvalidInput("The pieces in hand do not fit the side to move");
        }
    }

    Board m_board;
};

} // namespace kansosen::morris

KANSOSEN_PLUGIN({.name = kansosen::translatable("Nine Men's Morris"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                game<kansosen::morris::NineMensMorris>())
