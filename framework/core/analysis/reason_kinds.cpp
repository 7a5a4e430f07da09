// The headings of reasons, and which of them point at the board.
#include "core/analysis/reasons.hpp"
#include "core/base/language.hpp"
#include "core/base/logging.hpp"

namespace kansosen {
namespace {

struct GeneralKind {
    std::string_view code;
    const char* heading;
    bool is_concrete = true;
};

constexpr std::array general_kinds{
    GeneralKind{"cost", translatable("Giving ground"), false},
    GeneralKind{"chances", translatable("Giving ground"), false},
    GeneralKind{"weaker-move", translatable("Giving ground"), false},
    GeneralKind{"slower-win", translatable("Winning slowly"), false},
    GeneralKind{"quicker-loss", translatable("Losing too quickly"), false},
    GeneralKind{"win-thrown-away", translatable("Letting a win slip"), false},
    GeneralKind{"forced-win-missed", translatable("Letting a win slip"), false},
    GeneralKind{"draw-thrown-away", translatable("Letting a draw slip"), false},
    GeneralKind{"forced-loss-allowed", translatable("Drifting into a lost game"), false},
    GeneralKind{"wrong-side", translatable("Choosing the wrong side")},
    GeneralKind{"win-missed", translatable("Missing a quick win")},
    GeneralKind{"win-allowed", translatable("Allowing a quick win")},
    GeneralKind{"threat-ignored", translatable("Ignoring a threat")},
    GeneralKind{"double-threat-missed", translatable("Missing a double threat")},
    GeneralKind{"double-threat-allowed", translatable("Allowing a double threat")},
    GeneralKind{"points-lost", translatable("Giving away points")},
    GeneralKind{"points-missed", translatable("Missing points")},
    GeneralKind{"piece-lost", translatable("Losing pieces")},
    GeneralKind{"piece-missed", translatable("Missing a capture")},
    GeneralKind{"extra-turn-missed", translatable("Missing an extra turn")},
    GeneralKind{"extra-turn-given", translatable("Giving away an extra turn")},
};

const GeneralKind* general_kind(std::string_view code) {
    for (const GeneralKind& kind : general_kinds) {
        if (kind.code == code) {
            return &kind;
        }
    }
    return nullptr;
}

} // namespace

bool is_concrete(std::string_view code) {
    const GeneralKind* kind = general_kind(code);
    return kind == nullptr || kind->is_concrete;
}

std::string mistake_kind(const Game& game, std::string_view code) {
    try {
        if (std::string own = own_mistake_kind(game.table(), code); !own.empty()) {
            return own;
        }
    } catch (const GameFault& fault) {
        write_log(KS_LOG_WARNING, fault.what());
    }
    const GeneralKind* kind = general_kind(code);
    return kind != nullptr ? localised(kind->heading) : "";
}

} // namespace kansosen
