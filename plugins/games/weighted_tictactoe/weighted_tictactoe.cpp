// Tic-tac-toe on nine numbers, where the higher total wins if nobody gets a line. A move is a cell.
#include "../../common/translations.hpp"
#include "course.hpp"
#include "draft.hpp"
#include "explanation.hpp"
#include "formats.hpp"
#include "notation.hpp"
#include "presentation.hpp"
#include "puzzles.hpp"

#include <kansosen/sdk/grid.hpp>
#include <kansosen/sdk/plugin.hpp>

namespace kansosen::tictactoe {
namespace {

constexpr const char* puzzle_key = "puzzle";

Puzzle chosen_puzzle(const Settings& settings) {
    const std::string& value = settings.text(puzzle_key);
    if (value == "easy") {
        return Puzzle::easy;
    }
    return value == "hard" ? Puzzle::hard : Puzzle::normal;
}

// Says what the kind requires, but not which moves win on this board.
InvalidInput wrong_kind(Puzzle kind) {
    if (kind == Puzzle::easy) {
        return InvalidInput("This is not an easy puzzle, in which four or more first moves win");
    }
    if (kind == Puzzle::normal) {
        return InvalidInput("This is not a normal puzzle, in which at most three first moves win");
    }
    return InvalidInput("This is not a hard puzzle, in which at most three first moves win, and "
                        "neither the centre nor a largest number does");
}

} // namespace

class WeightedTicTacToe {
public:
    using Draft = DraftOf<WeightedTicTacToe>;
    using Formats = TicTacToeFormats;

    explicit WeightedTicTacToe(const Board& board) : m_board(board) {}

    [[nodiscard]] const Board& board() const { return m_board; }

    static GameInfo info() {
        return {.id = "weighted-tictactoe",
                .name = translatable("Weighted tic-tac-toe"),
                .summary = translatable("Three in a row wins. Otherwise the higher total does."),
                .rules = translatable(
                    "Red moves first. Take turns to claim a free cell, and add its number to your "
                    "total.\n\n"
                    "Three of your cells in a row, column or diagonal win at once, whatever the "
                    "totals. If the board fills without a line, the higher total wins.\n\n"
                    "The numbers have an odd sum, so there are no draws: one side can always "
                    "force a win. Look at the board before you choose to go first or second."),
                .start_help = translatable(
                    "Type nine whole numbers, row by row, with spaces between them. Each may "
                    "be from -1000000000 to 1000000000, and their sum must be odd."),
                .flags = KS_GAME_PUZZLE,
                .seat_names = {translatable("Red"), translatable("Blue")},
                .seat_pieces = {mark_of(red), mark_of(blue)},
                .options = {{.key = puzzle_key,
                             .label = translatable("Puzzle"),
                             .help = translatable(
                                 "Easy: go first, and many moves win. Normal: either side may be "
                                 "the winner. Hard: the obvious first moves lose, too."),
                             .default_value = "normal",
                             .choices = {{"easy", translatable("Easy")},
                                         {"normal", translatable("Normal")},
                                         {"hard", translatable("Hard")}},
                             .flags = KS_OPTION_CHANGES_GAME}},
                .colors = palette()};
    }

    static WeightedTicTacToe set_up(const Settings& settings, Random& random) {
        return WeightedTicTacToe({.numbers = make_puzzle(chosen_puzzle(settings), random)});
    }

    void check_start(const Settings& settings) const {
        if (m_board.moves_played() > 0) {
            throw InvalidInput("A game starts with all nine cells free");
        }
        const Puzzle kind = chosen_puzzle(settings);
        if (settings.is_stated(puzzle_key) && !is_puzzle(m_board.numbers, kind)) {
            throw wrong_kind(kind);
        }
    }

    static WeightedTicTacToe parse(std::string_view text) {
        return WeightedTicTacToe(parse_board(text));
    }

    [[nodiscard]] std::string text() const { return board_text(m_board); }

    [[nodiscard]] Seat to_move() const {
        const bool is_over = m_board.free_cells() == 0 || m_board.line_owner() != nobody;
        return is_over ? nobody : m_board.moves_played() % 2;
    }

    void legal_moves(MoveList& moves) const {
        for (Cells left = m_board.free_cells(); left != 0; left &= left - 1) {
            moves.add(std::countr_zero(left));
        }
    }

    void play(Move move) { m_board.claimed[m_board.moves_played() % 2] |= only(move); }

    [[nodiscard]] Scores scores() const {
        return {total(m_board.numbers, m_board.claimed[red]),
                total(m_board.numbers, m_board.claimed[blue])};
    }

    [[nodiscard]] Outcome outcome() const {
        const Seat seat = m_board.line_owner();
        return seat != nobody ? Outcome::won_outright(seat) : Outcome::by_scores(scores());
    }

    [[nodiscard]] double progress() const {
        return to_move() == nobody ? 1 : m_board.moves_played() / double{cell_count};
    }

    [[nodiscard]] std::string move_text(Move move) const {
        return square_name(move % board_width, move / board_width);
    }

    [[nodiscard]] Text move_name(Move move) const { return place_name(move); }
    [[nodiscard]] Text win_reason() const { return translatable("three in a row"); }
    void view(View& view) const { draw_board(m_board, view); }

    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const {
        return m_board.owner(taps.back()) == red
                   ? translatable("Red has already claimed that cell")
                   : translatable("Blue has already claimed that cell");
    }

    // The numbers count too, because a search may keep its table from one board to the next.
    [[nodiscard]] std::uint64_t hash() const {
        std::uint64_t bits = mix(m_board.claimed[red] << cell_count | m_board.claimed[blue]);
        for (const std::int32_t number : m_board.numbers) {
            bits = mix(bits + static_cast<std::uint32_t>(number));
        }
        return bits;
    }

    [[nodiscard]] std::vector<Reason> explain(const Comparison& comparison) const {
        return reasons_for(m_board, comparison);
    }

    static Text describe(const Reason& reason) { return reason_text(reason); }
    static Text mistake_kind(std::string_view code) { return kind_text(code); }
    static std::vector<CourseLesson> course_lessons() { return whole_course(); }

private:
    Board m_board;
};

} // namespace kansosen::tictactoe

KANSOSEN_PLUGIN({.name = kansosen::translatable("Weighted tic-tac-toe"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                game<kansosen::tictactoe::WeightedTicTacToe>())
