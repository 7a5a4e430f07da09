#include "core/board/tap_input.hpp"

#include "core/plugins/tap_reader.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace kansosen {
namespace {

bool opens_with_taps(const std::vector<Target>& taps, const std::vector<Target>& prefix) {
    return taps.size() >= prefix.size() && std::equal(prefix.begin(), prefix.end(), taps.begin());
}

bool changes_board(const Tap& tap) {
    return tap.role == KS_TAP_TO || tap.role == KS_TAP_PLACE || tap.role == KS_TAP_TAKE;
}

} // namespace

TapInput::TapInput(const Position& position) : m_has_roles(describes_taps(position.game())) {
    for (const Move move : position.legal_moves()) {
        if (std::vector<Tap> taps = read_taps(position, move); !taps.empty()) {
            m_moves.push_back({move, tapped_targets(taps), std::move(taps)});
        }
    }
}

TapResult TapInput::tap(Target target) {
    std::optional<std::vector<Target>> route = route_to(target);
    if (!route && !m_entered.empty() && m_entered.back() == target) {
        m_entered.pop_back();
        return TapResult::cancelled;
    }
    if (!route && !may_restart_at(target)) {
        return TapResult::refused;
    }
    m_entered = std::move(route).value_or(std::vector{target});
    const TappedMove* match = first_with(m_entered);
    if (match->targets.size() > m_entered.size()) {
        return TapResult::selected;
    }
    m_chosen = match->move;
    m_entered.clear();
    return TapResult::chosen;
}

// All the taps up to the target. A second tap on the piece in hand never sends it on a round trip.
std::optional<std::vector<Target>> TapInput::route_to(Target target) const {
    std::vector<Target> direct = m_entered;
    direct.push_back(target);
    if (first_with(direct) != nullptr) {
        return direct;
    }
    if (!m_has_roles || m_entered.empty() || m_entered.back() == target) {
        return std::nullopt;
    }
    std::set<std::vector<Target>> routes;
    for (const TappedMove& move : m_moves) {
        std::size_t end = m_entered.size();
        while (end < move.taps.size() && move.taps[end].role == KS_TAP_TO) {
            ++end;
        }
        if (end > m_entered.size() && opens_with_taps(move.targets, m_entered) &&
            move.targets[end - 1] == target) {
            routes.emplace(move.targets.begin(),
                           move.targets.begin() + static_cast<std::ptrdiff_t>(end));
        }
    }
    return routes.size() == 1 ? std::optional(*routes.begin()) : std::nullopt;
}

// A slip in the middle of a move must not play another one.
bool TapInput::may_restart_at(Target target) const {
    return half_move().empty() ? first_with({target}) != nullptr : is_source(target);
}

std::vector<Target> TapInput::next_targets() const {
    return tapped_targets(next_taps());
}

std::vector<Tap> TapInput::next_taps() const {
    std::map<Target, const Tap*> sorted;
    for (const TappedMove& move : m_moves) {
        if (move.targets.size() > m_entered.size() && opens_with_taps(move.targets, m_entered)) {
            const Tap& tap = move.taps[m_entered.size()];
            const Tap*& kept = sorted[tap.target];
            kept = kept == nullptr || kept->prompt.empty() ? &tap : kept;
        }
    }
    std::vector<Tap> taps;
    taps.reserve(sorted.size());
    for (const auto& [target, tap] : sorted) {
        taps.push_back(*tap);
    }
    return taps;
}

std::string TapInput::prompt() const {
    for (const Tap& tap : next_taps()) {
        if (!tap.prompt.empty()) {
            return tap.prompt.english();
        }
    }
    return {};
}

bool TapInput::is_source(Target target) const {
    const TappedMove* match = first_with({target});
    return match != nullptr && match->taps.size() > 1 && match->taps.front().role == KS_TAP_FROM;
}

std::vector<Tap> TapInput::remaining_taps(Move move) const {
    const auto found = std::ranges::find(m_moves, move, &TappedMove::move);
    if (found == m_moves.end() || !opens_with_taps(found->targets, m_entered)) {
        return {};
    }
    return {found->taps.begin() + std::ssize(m_entered), found->taps.end()};
}

std::vector<Tap> TapInput::half_move() const {
    if (!m_has_roles || m_entered.empty()) {
        return {};
    }
    std::vector<Tap> taps = first_with(m_entered)->taps;
    taps.resize(m_entered.size());
    return std::ranges::any_of(taps, changes_board) ? taps : std::vector<Tap>();
}

const TapInput::TappedMove* TapInput::first_with(const std::vector<Target>& prefix) const {
    const auto found = std::ranges::find_if(
        m_moves, [&](const TappedMove& move) { return opens_with_taps(move.targets, prefix); });
    return found != m_moves.end() ? &*found : nullptr;
}

} // namespace kansosen
