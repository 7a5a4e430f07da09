#include "draft.hpp"

namespace kansosen::othello {
namespace {

// In the order of tools().
enum class DraftTool { black_disc, white_disc, eraser, clear, usual_start, swap_colours };

} // namespace

std::vector<Tool> Draft::tools() {
    return {{.name = translatable("Black"), .piece = Piece{.owner = black}},
            {.name = translatable("White"), .piece = Piece{.owner = white}},
            {.name = translatable("Erase"), .kind = KS_TOOL_ERASER},
            {.name = translatable("Clear"), .kind = KS_TOOL_COMMAND},
            {.name = translatable("Usual start"), .kind = KS_TOOL_COMMAND},
            {.name = translatable("Swap colours"), .kind = KS_TOOL_COMMAND}};
}

void Draft::apply(const EditStep& step) {
    switch (static_cast<DraftTool>(step.tool)) {
    case DraftTool::black_disc:
        paint(black, step);
        break;
    case DraftTool::white_disc:
        paint(white, step);
        break;
    case DraftTool::eraser:
        erase(step.target);
        break;
    case DraftTool::clear:
        m_diagram.board = {};
        break;
    case DraftTool::usual_start:
        m_diagram = {};
        break;
    case DraftTool::swap_colours:
        m_diagram.board = m_diagram.board.after_pass();
        break;
    }
}

void Draft::set_turn(Seat seat) {
    if (seat != m_diagram.turn) {
        m_diagram = {m_diagram.board.after_pass(), seat};
    }
}

// A second tap takes the disc off again.
void Draft::paint(Seat seat, const EditStep& step) {
    const bool is_removal = !step.is_dragged && (m_diagram.discs(seat) & bit(step.target)) != 0;
    erase(step.target);
    if (!is_removal) {
        Board& board = m_diagram.board;
        (seat == m_diagram.turn ? board.mover : board.opponent) |= bit(step.target);
    }
}

void Draft::erase(int square) {
    m_diagram.board.mover &= ~bit(square);
    m_diagram.board.opponent &= ~bit(square);
}

} // namespace kansosen::othello
