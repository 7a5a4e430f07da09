#include "reading/game_tree.hpp"

#include <iterator>

namespace kansosen {
namespace {

bool starts_with_moves(const std::vector<ks_move>& line, const std::vector<ks_move>& start) {
    return start.size() <= line.size() && std::equal(start.begin(), start.end(), line.begin());
}

} // namespace

void GameTree::add_variation(const std::vector<ks_move>& moves, std::size_t place) {
    for (std::vector<ks_move>& known : m_variations) {
        if (starts_with_moves(known, moves)) {
            return;
        }
        if (starts_with_moves(moves, known)) {
            known = moves;
            return;
        }
    }
    if (m_variations.size() == KS_MAX_VARIATIONS) {
        throw InvalidInput("A game may have up to {1} variations", KS_MAX_VARIATIONS);
    }
    m_variations.insert(m_variations.begin() + static_cast<std::ptrdiff_t>(std::min(place, size())),
                        moves);
}

void GameTree::copy_to(FileGame& game) const {
    std::ranges::copy_if(
        m_variations, std::back_inserter(game.variations),
        [&](const std::vector<ks_move>& moves) { return !starts_with_moves(game.moves, moves); });
}

} // namespace kansosen
