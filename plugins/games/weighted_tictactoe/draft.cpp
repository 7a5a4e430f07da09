#include "draft.hpp"

#include "presentation.hpp"

#include <kansosen/sdk/notation.hpp>

namespace kansosen::tictactoe {
namespace {

// In the order of tools().
enum class DraftTool { number, red_mark, blue_mark, eraser, clear_marks, clear_all };

void check_marks(const Board& board) {
    const int crosses = std::popcount(board.claimed[red]);
    const int rings = std::popcount(board.claimed[blue]);
    if (rings > crosses) {
        throw InvalidInput("Red moves first, so Blue cannot have more marks. Add a red mark or "
                           "erase a blue one");
    }
    if (crosses > rings + 1) {
        throw InvalidInput("Red can be only one mark ahead. Add a blue mark or erase a red one");
    }
    if (has_line(board.claimed[crosses == rings ? red : blue])) {
        throw InvalidInput("Three in a row would have ended the game sooner. Erase a mark of the "
                           "line");
    }
}

} // namespace

std::vector<Tool> BoardDraft::tools() {
    return {{.name = translatable("Number"),
             .kind = KS_TOOL_NUMBER,
             .minimum = -largest_number,
             .maximum = largest_number},
            {.name = translatable("Red"), .piece = mark_of(red)},
            {.name = translatable("Blue"), .piece = mark_of(blue)},
            {.name = translatable("Erase"), .kind = KS_TOOL_ERASER},
            {.name = translatable("Clear marks"), .kind = KS_TOOL_COMMAND},
            {.name = translatable("Clear all"), .kind = KS_TOOL_COMMAND}};
}

// The two sets of claimed cells, then the numbers.
std::string BoardDraft::text() const {
    std::string text =
        std::to_string(m_board.claimed[red]) + " " + std::to_string(m_board.claimed[blue]);
    for (const std::int32_t number : m_board.numbers) {
        text += " " + std::to_string(number);
    }
    return text;
}

Board BoardDraft::board_in(std::string_view text) {
    const auto words = parse_words<2 + cell_count>(text);
    Board board;
    for (const Seat seat : {red, blue}) {
        board.claimed[seat] = static_cast<Cells>(parse_integer(words[seat], 0, all_cells));
    }
    for (int cell = 0; cell < cell_count; ++cell) {
        board.numbers[cell] = static_cast<std::int32_t>(
            parse_integer(words[2 + cell], -largest_number, largest_number));
    }
    return board;
}

void BoardDraft::apply(const EditStep& step) {
    switch (static_cast<DraftTool>(step.tool)) {
    case DraftTool::number:
        m_board.numbers.at(step.target) = static_cast<std::int32_t>(step.number);
        break;
    case DraftTool::red_mark:
        mark(red, step);
        break;
    case DraftTool::blue_mark:
        mark(blue, step);
        break;
    case DraftTool::eraser:
        erase(step.target);
        break;
    case DraftTool::clear_marks:
        m_board.claimed = {};
        break;
    case DraftTool::clear_all:
        m_board = {};
        break;
    }
}

void BoardDraft::view(View& view) const {
    draw_board(m_board, view);
}

const Board& BoardDraft::playable_board() const {
    check_marks(m_board);
    if (!has_odd_sum(m_board.numbers)) {
        throw InvalidInput("The numbers add up to {1}, and the sum must be odd. Change one by 1",
                           total(m_board.numbers, all_cells));
    }
    return m_board;
}

// A second tap takes the mark off again.
void BoardDraft::mark(Seat seat, const EditStep& step) {
    const bool is_removal = !step.is_dragged && m_board.owner(step.target) == seat;
    erase(step.target);
    m_board.claimed[seat] |= is_removal ? 0 : only(step.target);
}

void BoardDraft::erase(int cell) {
    for (Cells& cells : m_board.claimed) {
        cells &= ~only(cell);
    }
}

} // namespace kansosen::tictactoe
