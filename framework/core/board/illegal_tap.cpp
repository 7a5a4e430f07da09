#include "core/board/illegal_tap.hpp"

#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/plugins/refusal.hpp"

namespace kansosen {
namespace {

Text general_refusal(const Position& position, std::size_t tap_count) {
    if (tap_count > 1) {
        return translatable("The rules do not let this move go there");
    }
    std::size_t most_taps = 0;
    for (const Move move : position.legal_moves()) {
        most_taps = std::max(most_taps, position.taps(move).size());
    }
    if (most_taps == 0) {
        return translatable("The only move is to pass");
    }
    return most_taps == 1 ? translatable("The rules allow no move there now")
                          : translatable("No move can start there now");
}

} // namespace

std::string illegal_tap_reason(const Position& position, const std::vector<Target>& taps) {
    try {
        if (position.is_over()) {
            return localised(Text("The game is over"));
        }
        const std::string own = own_refusal(position, taps);
        return own.empty() ? localised(general_refusal(position, taps.size())) : own;
    } catch (const GameFault& fault) {
        write_log(KS_LOG_WARNING, fault.what());
        return localised(Text("That is not a legal move"));
    }
}

} // namespace kansosen
