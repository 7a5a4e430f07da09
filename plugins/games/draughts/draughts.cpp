// English draughts. A move is a tap on a piece, and then one on each square that it lands on.
#include "../../common/translations.hpp"
#include "course.hpp"
#include "notation.hpp"
#include "pdn.hpp"

#include <kansosen/kansosen.hpp>

namespace kansosen::draughts {
namespace {

constexpr ks_color_role gold = KS_COLOR_CUSTOM;
constexpr ks_color_role black_groove = KS_COLOR_CUSTOM + 1;
constexpr ks_color_role white_groove = KS_COLOR_CUSTOM + 2;
constexpr ks_color_role dark_gold = KS_COLOR_CUSTOM + 3;

// Play is on a green of middle shade, so that both sides stand out.
std::vector<ks_color> palette() {
    return {{KS_COLOR_CELL, 0xFFEBDDB8, 0xFFB9AD8E},   {KS_COLOR_CELL_ALT, 0xFF4F8360, 0xFF457455},
            {KS_COLOR_BOARD, 0xFF5A3B24, 0xFF452D1C},  {KS_COLOR_INK, 0xFFFFFFFF, 0xFFF3F7F3},
            {KS_COLOR_LABEL, 0xFFDCEBDD, 0xFFCFE0D1},  {KS_COLOR_SEAT_0, 0xFF2A2624, 0xFF23201E},
            {KS_COLOR_SEAT_1, 0xFFFBF6EA, 0xFFF3EDDF}, {gold, 0xFFF0C24B, 0xFFE8BA45},
            {black_groove, 0xFF5C5551, 0xFF554F4B},    {white_groove, 0xFFCDC1A5, 0xFFC4B89D},
            {dark_gold, 0xFFA8700F, 0xFFA06A0E}};
}

Piece piece_of(Seat seat, bool is_king) {
    constexpr const char* rim = "M12 50A38 38 0 0 0 88 50A38 38 0 0 0 12 50Z";
    constexpr const char* centre = "M27 50A23 23 0 0 0 73 50A23 23 0 0 0 27 50Z";
    constexpr const char* crown = "M30 60L25 35L39 46L50 27L61 46L75 35L70 60ZM30 64H70V70H30Z";
    const ks_color_role groove = seat == black ? black_groove : white_groove;
    const ks_color_role metal = seat == black ? gold : dark_gold;
    return {.owner = seat,
            .figures = {{rim, KS_COLOR_NONE, is_king ? metal : groove, 3},
                        is_king ? Figure{crown, metal} : Figure{centre, KS_COLOR_NONE, groove, 3}},
            .scale = 0.94F};
}

Text piece_name(Seat seat, bool is_king) {
    if (seat == black) {
        return is_king ? Text("black king") : Text("black man");
    }
    return is_king ? Text("white king") : Text("white man");
}

class Draughts {
public:
    using Formats = Pdn;

    static constexpr RepetitionRule repetition_rule{.times = 3, .quiet_plies = 80};

    Draughts() = default;
    explicit Draughts(const Board& board) : m_board(board), m_is_over(!board.can_move()) {}

    static GameInfo info() {
        return {.id = "draughts",
                .name = translatable("Draughts"),
                .summary = translatable("Capture or block all of your opponent's pieces."),
                .rules = translatable(
                    "This is English draughts, also called checkers. Black moves first. A man "
                    "moves one square diagonally forward.\n\n"
                    "A piece captures by jumping over an enemy piece to the empty square behind "
                    "it. If you can capture you must, and the piece goes on jumping while it can. "
                    "You may choose between captures.\n\n"
                    "A man that reaches the far row becomes a king, and its move ends. A king "
                    "moves and captures backward too, one square at a time.\n\n"
                    "You lose if you have no move. The game is drawn when a position stands for "
                    "the third time, or after 40 moves each with no capture and no move by a man."),
                .seat_names = {translatable("Black"), translatable("White")},
                .seat_pieces = {piece_of(black, false), piece_of(white, false)},
                .colors = palette()};
    }

    static Draughts parse(std::string_view text) { return Draughts(parse_board(text)); }
    [[nodiscard]] std::string text() const { return board_text(m_board); }

    [[nodiscard]] std::uint64_t hash() const {
        const std::uint64_t both =
            std::uint64_t{m_board.pieces[black]} << 32U | m_board.pieces[white];
        return mix(mix(both) ^
                   (std::uint64_t{m_board.kings} * 2 + (m_board.turn == white ? 1 : 0)));
    }

    [[nodiscard]] Seat to_move() const { return m_is_over ? nobody : m_board.turn; }

    void legal_moves(MoveList& moves) const {
        m_board.for_each_move([&](Move move) { moves.add(move); });
    }

    void play(Move move) {
        m_board.play(move);
        m_is_over = !m_board.can_move();
    }

    [[nodiscard]] bool is_irreversible(Move move) const {
        return jumps_in(move) > 0 || !m_board.is_king(source_of(move));
    }

    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(other(m_board.turn)); }

    [[nodiscard]] Text win_reason() const {
        return m_board.pieces[m_board.turn] == 0 ? Text("every piece captured")
                                                 : Text("every piece blocked");
    }

    static std::string move_text(Move move) { return full_text(move); }

    // The short form of a capture, and then both forms as books print them, with hyphens.
    [[nodiscard]] std::string other_move_texts(Move move) const {
        std::string printed = short_text(m_board, move) + " " + full_text(move);
        std::ranges::replace(printed, 'x', '-');
        return short_text(m_board, move) + " " + printed;
    }

    static std::vector<Tap> taps(Move move) {
        std::vector<Tap> taps;
        for (const int square : path_of(move)) {
            taps.push_back(taps.empty() ? Tap::from(square) : Tap::to(square));
            taps.back().prompt = taps.size() > 2 ? Text("Jump again") : Text();
        }
        return taps;
    }

    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const {
        const bool is_own = (m_board.pieces[m_board.turn] & bit(taps.back())) != 0;
        if (taps.size() > 2) {
            return translatable("The piece must go on jumping while it can");
        }
        if (taps.size() == 1 && !is_own) {
            return m_board.turn == white ? translatable("First choose a white piece to move")
                                         : translatable("First choose a black piece to move");
        }
        if (taps.size() == 2 && !is_own && goes_backward(taps.front(), taps.back())) {
            return translatable("Only a king may move or capture backward");
        }
        if (must_capture()) {
            return taps.size() == 1 || is_own
                       ? translatable("You must capture, and that piece cannot")
                       : translatable(
                             "You must capture: jump to the empty square behind the piece");
        }
        return is_own ? translatable("That piece is blocked")
                      : translatable("A piece moves one square diagonally, to an empty square");
    }

    void view(View& view) const {
        Grid grid(view, 8, 8,
                  {.coordinates = false,
                   .chequered = true,
                   .rows_from_bottom = true,
                   .turns_for_seat_1 = true,
                   .gap = 0,
                   .corner_radius = 0});
        constexpr float frame = 0.1F;
        view.width = view.height = view.width + 2 * frame;
        for (Cell& cell : view.cells) {
            cell.bounds.x += frame;
            cell.bounds.y += frame;
            cell.target = KS_NO_TARGET;
            cell.name = {};
        }
        for (int square = 0; square < square_count; ++square) {
            Cell& cell = grid[8 * row_of(square) + column_of(square)];
            fill(cell, square);
            view.labels.push_back({.center = {cell.bounds.x + 0.13F, cell.bounds.y + 0.89F},
                                   .height = 0.18F,
                                   .text = square + 1});
        }
        view.status = must_capture() ? Text("A capture is compulsory") : Text();
    }

    static std::vector<CourseLesson> course_lessons() { return whole_course(); }

private:
    [[nodiscard]] bool must_capture() const {
        return !m_is_over && jumps_in(m_board.moves().front()) > 0;
    }

    [[nodiscard]] bool goes_backward(int from, int to) const {
        const int rows_up = row_of(to) - row_of(from);
        return !m_board.is_king(from) && (m_board.turn == black ? rows_up < 0 : rows_up > 0);
    }

    void fill(Cell& cell, int square) const {
        Text content = translatable("empty");
        for (const Seat seat : {black, white}) {
            if ((m_board.pieces[seat] & bit(square)) != 0) {
                cell.piece = piece_of(seat, m_board.is_king(square));
                content = piece_name(seat, m_board.is_king(square));
            }
        }
        cell.target = square;
        cell.name = Text("{1}, {2}", square + 1, content);
    }

    Board m_board;
    bool m_is_over = false;
};

} // namespace
} // namespace kansosen::draughts

KANSOSEN_PLUGIN({.name = kansosen::translatable("Draughts"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                game<kansosen::draughts::Draughts>())
