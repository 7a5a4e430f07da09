// Breakthrough on 8 by 8 or 6 by 6 squares. A move is two taps: a piece, and where it goes.
#include "../../common/translations.hpp"
#include "course.hpp"
#include "evaluation.hpp"
#include "explanation.hpp"
#include "formats.hpp"
#include "notation.hpp"
#include "presentation.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::breakthrough {

class Breakthrough {
public:
    using Formats = BreakthroughFormats;

    explicit Breakthrough(const Board& board) : m_board(board) {}

    static GameInfo info() {
        return {.id = "breakthrough",
                .name = translatable("Breakthrough"),
                .summary = translatable("Be the first to get a piece to the far row."),
                .rules = translatable(
                    "White moves first. Move one piece one square forward, straight or "
                    "diagonally, to an empty square.\n\n"
                    "A piece captures only diagonally forward, by taking the other piece's "
                    "square. You never have to capture.\n\n"
                    "You win by reaching the far row, or by capturing every piece. There are "
                    "no draws."),
                .seat_names = {translatable("White"), translatable("Black")},
                .seat_pieces = {pawn_of(white), pawn_of(black)},
                .options = {{.key = size_key,
                             .label = translatable("Board"),
                             .default_value = "8",
                             .choices = {{"8", "8×8"}, {"6", "6×6"}},
                             .flags = KS_OPTION_CHANGES_GAME}},
                .colors = palette(),
                // Fitted to 300 games of depth-4 self-play from random openings.
                .evaluation_scale = 110};
    }

    static Breakthrough set_up(const Settings& settings, Random& /*random*/) {
        return Breakthrough(Board::start(static_cast<int>(settings.integer(size_key))));
    }

    void check_start(const Settings& settings) const {
        if (settings.is_stated(size_key) && settings.integer(size_key) != m_board.size) {
            throw InvalidInput("The board is {1}×{1}, but the game's options say {2}×{2}",
                               m_board.size, settings.integer(size_key));
        }
        if (m_board != Board::start(m_board.size)) {
            throw InvalidInput("Breakthrough starts with two full rows a side, and White to move");
        }
    }

    static Breakthrough parse(std::string_view text) { return Breakthrough(parse_board(text)); }
    [[nodiscard]] std::string text() const { return board_text(m_board); }

    [[nodiscard]] Seat to_move() const { return m_board.is_over() ? nobody : m_board.turn; }
    void legal_moves(MoveList& moves) const { m_board.list_moves(moves); }
    void play(Move move) { m_board.play(move); }
    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(other(m_board.turn)); }

    // A well-played game ends with about half of the steps still to go.
    [[nodiscard]] double progress() const {
        const double at_start = steps_to_go(Board::start(m_board.size));
        const double taken = 1 - steps_to_go(m_board) / at_start;
        return m_board.is_over() ? 1 : std::clamp(1.8 * taken, 0.0, 0.99);
    }

    [[nodiscard]] std::string move_text(Move move) const {
        return square_text(source_of(move)) + square_text(destination_of(move));
    }

    [[nodiscard]] Text move_name(Move move) const {
        const std::string from = square_text(source_of(move));
        const std::string to = square_text(destination_of(move));
        const bool captures =
            (m_board.pieces[other(m_board.turn)] & bit(destination_of(move))) != 0;
        return captures ? Text("{1} takes {2}", from, to) : Text("{1} to {2}", from, to);
    }

    [[nodiscard]] Text win_reason() const {
        return m_board.on_far_row(other(m_board.turn)) != 0 ? Text("a breakthrough")
                                                            : Text("every piece captured");
    }

    [[nodiscard]] std::vector<Target> taps(Move move) const {
        return {target_of(m_board, source_of(move)), target_of(m_board, destination_of(move))};
    }

    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const {
        return broken_rule(m_board, taps);
    }

    void view(View& view) const { draw_board(m_board, view); }

    [[nodiscard]] int evaluate() const { return estimate_lead(m_board); }

    [[nodiscard]] std::uint64_t hash() const {
        return mix(mix(mix(m_board.pieces[white]) ^ m_board.pieces[black]) + m_board.size +
                   m_board.turn);
    }

    [[nodiscard]] std::vector<Reason> explain(const Comparison& lines) const {
        return reasons_for(m_board, lines);
    }

    static Text describe(const Reason& reason) { return reason_text(reason); }
    static Text mistake_kind(std::string_view code) { return kind_text(code); }
    static std::vector<CourseLesson> course_lessons() { return whole_course(); }

private:
    static constexpr const char* size_key = "size";

    Board m_board;
};

} // namespace kansosen::breakthrough

KANSOSEN_PLUGIN({.name = kansosen::translatable("Breakthrough"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                game<kansosen::breakthrough::Breakthrough>())
