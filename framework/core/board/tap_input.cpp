#include "core/board/tap_input.hpp"

#include <algorithm>

namespace kansosen {
namespace {

bool begins_with(const std::vector<Target>& taps, const std::vector<Target>& prefix) {
    return taps.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), taps.begin());
}

} // namespace

TapInput::TapInput(const Position& position) {
    for (const Move move : position.legal_moves()) {
        if (std::vector<Target> taps = position.taps(move); !taps.empty()) {
            m_moves.push_back({move, std::move(taps)});
        }
    }
}

TapResult TapInput::tap(Target target) {
    std::vector<Target> taps = m_entered;
    taps.push_back(target);
    const TappedMove* match = first_with(taps);
    if (match == nullptr && !m_entered.empty()) {
        if (m_entered.back() == target) {
            m_entered.pop_back();
            return TapResult::cancelled;
        }
        taps = {target};
        match = first_with(taps);
    }
    if (match == nullptr) {
        return TapResult::refused;
    }
    if (match->taps.size() > taps.size()) {
        m_entered = std::move(taps);
        return TapResult::selected;
    }
    m_chosen = match->move;
    m_entered.clear();
    return TapResult::chosen;
}

std::vector<Target> TapInput::next_targets() const {
    std::vector<Target> targets;
    for (const TappedMove& move : m_moves) {
        if (move.taps.size() > m_entered.size() && begins_with(move.taps, m_entered)) {
            targets.push_back(move.taps[m_entered.size()]);
        }
    }
    std::sort(targets.begin(), targets.end());
    targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
    return targets;
}

bool TapInput::is_source(Target target) const {
    const TappedMove* match = first_with({target});
    return match != nullptr && match->taps.size() > 1;
}

std::vector<Target> TapInput::remaining_taps(Move move) const {
    const auto found = std::ranges::find(m_moves, move, &TappedMove::move);
    if (found == m_moves.end() || !begins_with(found->taps, m_entered)) {
        return {};
    }
    return {found->taps.begin() + std::ssize(m_entered), found->taps.end()};
}

const TapInput::TappedMove* TapInput::first_with(const std::vector<Target>& prefix) const {
    const auto found = std::ranges::find_if(
        m_moves, [&](const TappedMove& move) { return begins_with(move.taps, prefix); });
    return found != m_moves.end() ? &*found : nullptr;
}

} // namespace kansosen
