// Kalah with six pits a side and four seeds in each. Turns need not alternate.
#include "../../common/translations.hpp"
#include "course.hpp"
#include "evaluation.hpp"
#include "explanation.hpp"
#include "notation.hpp"
#include "presentation.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::kalah {

class Kalah {
public:
    explicit Kalah(const Board& board = {}) : m_board(board) {}

    static GameInfo info() {
        const Piece seeds{.shape = KS_PIECE_HEAP, .count = 3};
        return {
            .id = "kalah",
            .name = translatable("Kalah"),
            .summary =
                translatable("Sow seeds round the board, and gather the most in your store."),
            .rules = translatable(
                "You own the six pits and the store in your colour. South, the light side, "
                "moves first. Take all the seeds from one of your pits and sow them anticlockwise, "
                "one to a hole: along your pits, into your store and along your opponent's "
                "pits, but past their store.\n\n"
                "If the last seed lands in your store, you move again. If it lands in an empty "
                "pit of yours and the pit opposite has seeds, you capture both pits' seeds for "
                "your store.\n\n"
                "When either side's pits are empty, each player stores what is left on their "
                "side. Whoever has more seeds wins."),
            .flags = KS_GAME_TURNABLE,
            .seat_names = {translatable("South"), translatable("North")},
            .seat_pieces = {seeds, seeds},
            .colors = palette(),
            // Fitted to 600 games of depth-6 self-play from random openings.
            .evaluation_scale = 430,
            .evaluation_per_point = evaluation_per_seed};
    }

    void check_start(const Settings& /*settings*/) const {
        if (m_board != Board{}) {
            throw InvalidInput("Kalah starts with four seeds in every pit, and South to move");
        }
    }

    static Kalah parse(std::string_view text) { return Kalah(parse_board(text)); }
    [[nodiscard]] std::string text() const { return board_text(m_board); }

    [[nodiscard]] Seat to_move() const { return m_board.is_over() ? nobody : m_board.turn; }

    // Those nearest the store are most often best, and a search gains from trying them first.
    void legal_moves(MoveList& moves) const {
        for (int pit = pit_count - 1; pit >= 0; --pit) {
            if (m_board.seeds(m_board.turn, pit) > 0) {
                moves.add(hole_number(m_board.turn, pit));
            }
        }
    }

    void play(Move move) { m_board.sow(pit_of(move)); }

    [[nodiscard]] Scores scores() const {
        return {m_board.seeds(south, store), m_board.seeds(north, store)};
    }

    static Text amount(std::int64_t count) {
        return {count == 1 ? translatable("1 seed") : translatable("{1} seeds"), count};
    }

    [[nodiscard]] Outcome outcome() const { return Outcome::by_scores(scores()); }

    [[nodiscard]] double progress() const {
        return (m_board.seeds(south, store) + m_board.seeds(north, store)) / double{seed_count};
    }

    [[nodiscard]] std::string move_text(Move move) const {
        return std::to_string(pit_of(move) + 1);
    }

    // Some programs number all the holes in the order of sowing, so North's pits are 8 to 13.
    [[nodiscard]] std::string other_move_texts(Move move) const {
        return std::to_string(m_board.turn * holes_per_side + pit_of(move) + 1);
    }

    [[nodiscard]] Text move_name(Move move) const {
        return {translatable("pit {1}"), pit_of(move) + 1};
    }
    void view(View& view) const { draw_board(m_board, view); }

    // Sides go by their wood, because the board may be turned.
    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const {
        if (pit_of(taps.back()) == store) {
            return translatable("Seeds in a store stay there. Choose a pit");
        }
        if (taps.back() / holes_per_side == m_board.turn) {
            return translatable("That pit has no seeds to sow");
        }
        return m_board.turn == south
                   ? translatable("It is South's turn, and South's pits are the light ones")
                   : translatable("It is North's turn, and North's pits are the dark ones");
    }

    [[nodiscard]] int evaluate() const { return estimate_margin(m_board); }

    [[nodiscard]] std::uint64_t hash() const {
        return mix(mix(2 * m_board.sides[south] + m_board.turn) ^ m_board.sides[north]);
    }

    [[nodiscard]] std::vector<Reason> explain(const Comparison& lines) const {
        return reasons_for(m_board, lines);
    }

    static Text describe(const Reason& reason) { return reason_text(reason); }
    static Text mistake_kind(std::string_view code) { return kind_text(code); }
    static std::vector<CourseLesson> course_lessons() { return whole_course(); }

private:
    static int pit_of(Move move) { return move % holes_per_side; }

    Board m_board;
};

} // namespace kansosen::kalah

KANSOSEN_PLUGIN({.name = kansosen::translatable("Kalah"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                game<kansosen::kalah::Kalah>())
