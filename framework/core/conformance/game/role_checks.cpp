#include "core/board/board_geometry.hpp"
#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"
#include "core/plugins/tap_reader.hpp"
#include "core/plugins/view_reader.hpp"

#include <map>

namespace kansosen::game_conformance {
namespace {

// The taps that may follow each beginning of a move.
using Offers = std::map<std::vector<Target>, std::map<Target, Tap>>;

void add_offers(Offers& offers, const std::vector<Tap>& taps, const std::string& move) {
    std::vector<Target> entered;
    for (const Tap& tap : taps) {
        std::map<Target, Tap>& offered = offers[entered];
        const Tap& first = offered.try_emplace(tap.target, tap).first->second;
        entered.push_back(tap.target);
        expect(first.role == tap.role && first.label.english() == tap.label.english(),
               "Tap {1} of {2} has another role or label in a move that begins with the same taps",
               entered.size(), move);
        expect(std::distance(offered.lower_bound(KS_FIRST_CHOICE), offered.end()) <=
                   KS_MAX_TAP_CHOICES,
               "Tap {1} of {2} is one of more than 8 choices", entered.size(), move);
    }
}

void expect_pieces_to_act_on(const View& view, const std::vector<TargetArea>& areas,
                             const std::vector<Tap>& taps, const std::string& move) {
    std::set<Target> filled; // By the move itself.
    for (const Tap& tap : taps) {
        if (tap.role == KS_TAP_TO || tap.role == KS_TAP_PLACE) {
            filled.insert(tap.target);
        } else if (tap.role == KS_TAP_FROM || tap.role == KS_TAP_TAKE) {
            const TargetArea* area = find_area(areas, tap.target);
            expect(filled.contains(tap.target) ||
                       (area != nullptr && view.cells[played_cell(view, *area)].piece),
                   "{1} picks up or takes a piece on target {2}, where the view has none", move,
                   tap.target);
        }
    }
}

} // namespace

void check_tap_roles(const Game& game, const CheckContext& context) {
    visit_random_games(game, context, 300, [&](const Position& position, const Route&) {
        const View view = read_view(position, 0);
        const std::vector<TargetArea> areas = target_areas(view);
        for (const TargetArea& area : areas) {
            expect(area.target < KS_FIRST_CHOICE, "A cell has target {1}, which is a choice's",
                   area.target);
        }
        Offers offers;
        for (const Move move : position.legal_moves()) {
            const std::vector<Tap> taps = read_taps(position, move);
            const std::string text = position.move_text(move);
            add_offers(offers, taps, text);
            expect_pieces_to_act_on(view, areas, taps, text);
            for (const Tap& tap : taps) {
                expect_known_colors(game, tap.piece);
            }
        }
    });
}

} // namespace kansosen::game_conformance
