#include "othello.hpp"

#include "../../common/translations.hpp"
#include "balanced_starts.hpp"
#include "draft.hpp"

#include <kansosen/sdk/grid.hpp>
#include <kansosen/sdk/plugin.hpp>

namespace kansosen::othello {

constexpr const char* balanced_key = "balanced";

GameInfo Othello::info() {
    return {
        .id = "othello",
        .name = translatable("Othello"),
        .summary =
            translatable("Trap your opponent's discs to turn them over, and finish with the most."),
        .rules = translatable(
            "Black moves first. Place a disc so that a straight run of your opponent's discs "
            "lies between it and another of yours: across, down or diagonally. Every run "
            "that you trap turns to your colour.\n\n"
            "If you cannot trap anything, you pass. If you can, you must move.\n\n"
            "The game ends when neither side can move. Whoever has more discs wins, and any "
            "empty squares are added to the winner's score."),
        .seat_names = {translatable("Black"), translatable("White")},
        .options = {{.key = balanced_key,
                     .label = translatable("Balanced start"),
                     .help = translatable(
                         "Begin eight moves in, from a random opening that favours neither side."),
                     .type = KS_OPTION_FLAG,
                     .default_value = "false",
                     .flags = KS_OPTION_CHANGES_GAME}},
        .colors = {{KS_COLOR_CELL, 0xFF24845A, 0xFF217A55},
                   {KS_COLOR_BOARD, 0xFF1A6844, 0xFF175E3F},
                   {KS_COLOR_INK, 0xFFFFFFFF, 0xFFF0F8F3},
                   {KS_COLOR_LABEL, 0xFFD9F0E3, 0xFFBFE0CE},
                   {KS_COLOR_HIGHLIGHT, 0xFFFFC95C, 0xFFF2B84B}},
        // A lead of 12 discs scored 3 in 4 in the self-play that evaluation.hpp describes.
        .evaluation_scale = 12 * evaluation_per_disc,
        .evaluation_per_point = evaluation_per_disc};
}

Othello Othello::set_up(const Settings& settings, Random& random) {
    return Othello(settings.flag(balanced_key) ? random_balanced_start(random) : Diagram{});
}

void Othello::check_start(const Settings& settings) const {
    if (settings.flag(balanced_key)) {
        if (!is_balanced_start(m_diagram)) {
            throw InvalidInput("This is not one of Othello's balanced starts");
        }
    } else if (m_diagram != Diagram{}) {
        throw InvalidInput("Othello starts with White on d4 and e5, Black on e4 and d5, and Black "
                           "to move");
    }
}

void Othello::view(View& view) const {
    Grid grid(view, board_width, board_width);
    for (int square = 0; square < square_count; ++square) {
        if ((m_diagram.discs(black) & bit(square)) != 0) {
            grid.put(square, {.owner = black}, translatable("black disc"));
        } else if ((m_diagram.discs(white) & bit(square)) != 0) {
            grid.put(square, {.owner = white}, translatable("white disc"));
        } else {
            grid[square].name = Text("{1}, {2}", square_text(square), translatable("empty"));
        }
    }
    // The four dots of a tournament board, at the lower right of b2, f2, b6 and f6.
    for (const int square : {9, 13, 41, 45}) {
        const Point dot{grid.center(square).x + 0.5F, grid.center(square).y + 0.5F};
        view.lines.push_back({.from = dot, .to = dot, .width = 0.16F, .color = KS_COLOR_BOARD});
    }
}

Text Othello::why_illegal(const std::vector<Target>& taps) const {
    if ((board().empty() & bit(taps.back())) == 0) {
        return translatable("That square already has a disc");
    }
    return m_diagram.turn == black ? translatable("A move must trap at least one white disc")
                                   : translatable("A move must trap at least one black disc");
}

} // namespace kansosen::othello

KANSOSEN_PLUGIN({.name = kansosen::translatable("Othello"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                game<kansosen::othello::Othello>())
