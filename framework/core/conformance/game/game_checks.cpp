#include "core/conformance/game/game_checks.hpp"

#include "core/conformance/game/checks.hpp"

#include <kansosen/abi/course.h>
#include <kansosen/abi/openings.h>
#include <kansosen/abi/refusal.h>
#include <kansosen/abi/unit.h>

namespace kansosen {

std::vector<Check> game_checks(const Game& game) {
    using namespace game_conformance;
    std::vector<Check> checks;
    const auto add = [&](const char* name, void (*check)(const Game&, const CheckContext&)) {
        checks.push_back(
            {name, [game, check](const CheckContext& context) { check(game, context); }});
    };
    add("set-up", check_set_up);
    add("legal-moves", check_legal_moves);
    add("copies", check_copies);
    add("termination", check_termination);
    add("outcome", check_outcome);
    add("position-text", check_position_text);
    add("move-text", check_move_text);
    add("malformed-text", check_malformed_text);
    add("taps", check_taps);
    add("view", check_view);
    if (find_extension<void>(game.table(), KS_EXTENSION_TAPS) != nullptr) {
        add("tap-roles", check_tap_roles);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_HASH) != nullptr) {
        add("hash", check_hash);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_HISTORY) != nullptr) {
        add("history", check_history);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_SPELLINGS) != nullptr) {
        add("spellings", check_spellings);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_EVALUATE) != nullptr) {
        add("evaluate", check_evaluate);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_REFUSAL) != nullptr) {
        add("refusal", check_refusal);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_UNIT) != nullptr) {
        add("unit", check_unit);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_EXPLAIN) != nullptr) {
        add("explain", check_explain);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_EDIT) != nullptr) {
        add("edit", check_edit);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_FORMATS) != nullptr) {
        add("formats", check_formats);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_COURSE) != nullptr) {
        add("course", check_course);
    }
    if (find_extension<void>(game.table(), KS_EXTENSION_OPENINGS) != nullptr) {
        add("openings", check_openings);
    }
    add("threads", check_threads);
    return checks;
}

} // namespace kansosen
