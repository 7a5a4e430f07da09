#include "core/board/hand_changes.hpp"

#include "core/board/tap_roles.hpp"

namespace kansosen {
namespace {

// The change of that kind to a piece in play, in `view`. One of the hand's owner comes first.
std::optional<std::size_t> partner_of(std::size_t hand, ChangeKind kind, const View& view,
                                      const std::vector<PieceChange>& changes) {
    const auto owner = [&](std::size_t cell) {
        return view.cells[cell].piece.value_or(Piece()).owner;
    };
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const std::size_t cell = changes[index].cell;
        if (changes[index].kind == kind && cell != hand && held_in(view.cells[cell]) == 0 &&
            (!found || owner(cell) == owner(hand))) {
            found = index;
        }
    }
    return found;
}

} // namespace

void link_hands(const View& before, const View& after, std::vector<PieceChange>& changes) {
    for (std::size_t hand = 0; hand < after.cells.size(); ++hand) {
        const std::uint32_t was = held_in(before.cells[hand]);
        const std::uint32_t now = held_in(after.cells[hand]);
        const auto is_own = [hand](const PieceChange& change) { return change.cell == hand; };
        if (was == now || std::ranges::none_of(changes, is_own)) {
            continue;
        }
        const auto partner = now < was ? partner_of(hand, ChangeKind::appear, after, changes)
                                       : partner_of(hand, ChangeKind::leave, before, changes);
        if (!partner) {
            continue;
        }
        const std::size_t from = now < was ? hand : changes[*partner].cell;
        const std::size_t to = now < was ? changes[*partner].cell : hand;
        changes.erase(changes.begin() + static_cast<std::ptrdiff_t>(*partner));
        std::erase_if(changes, is_own);
        changes.push_back(
            {.kind = ChangeKind::slide,
             .cell = to,
             .path = {center_of(after.cells[from].bounds), center_of(after.cells[to].bounds)},
             .source = from});
    }
}

} // namespace kansosen
