#include "core/board/illegal_tap.hpp"

#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/board/tap_input.hpp"
#include "core/plugins/refusal.hpp"

namespace kansosen {
namespace {

bool awaits_only(const TapInput& input, ks_tap_role role) {
    return std::ranges::all_of(input.next_taps(),
                               [role](const Tap& tap) { return tap.role == role; });
}

Text general_refusal(const TapInput& input) {
    const std::vector<Target> next = input.next_targets();
    if (next.empty()) {
        return translatable("The only move is to pass");
    }
    if (awaits_only(input, KS_TAP_TAKE)) {
        return translatable("There is nothing there that may be taken");
    }
    if (!input.entered().empty()) {
        return translatable("The rules do not let this move go there");
    }
    return std::ranges::any_of(next, [&](Target target) { return input.is_source(target); })
               ? translatable("No move can start there now")
               : translatable("The rules allow no move there now");
}

} // namespace

std::string illegal_tap_reason(const Position& position, const std::vector<Target>& taps) {
    try {
        if (position.is_over()) {
            return localised(Text("The game is over"));
        }
        TapInput input(position);
        std::for_each(taps.begin(), taps.end() - 1, [&](Target target) { input.tap(target); });
        if (!input.next_targets().empty() && awaits_only(input, KS_TAP_CHOICE)) {
            return localised(Text("Pick one of the choices first"));
        }
        const std::string own = own_refusal(position, taps);
        return own.empty() ? localised(general_refusal(input)) : own;
    } catch (const GameFault& fault) {
        write_log(KS_LOG_WARNING, fault.what());
        return localised(Text("That is not a legal move"));
    }
}

} // namespace kansosen
