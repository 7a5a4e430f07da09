// The side of validation that loads the library: in the worker, or in this process for a debugger.
#pragma once

#include "core/conformance/check.hpp"
#include "core/worker/protocol.hpp"

namespace kansosen {

struct CheckOrder {
    std::string language{};
    Path library{};
    std::vector<Path> game_libraries{};
    OptionValues options{};
    Path scratch_folder{};
    std::uint64_t seed = 1;
    std::string check{};
};

struct PlannedCheck {
    std::string name{};        // As in "ai/random/stops-when-asked".
    std::uint32_t step_ms = 0; // The longest that a sound plugin may take over one step.
    std::string reason_to_skip{};
};

struct CheckPlan {
    LibraryDescription description{};
    std::vector<PlannedCheck> checks{};
    std::vector<std::string> option_keys{}; // Of its AIs and stores.
};

inline auto fields_of(CheckOrder& it) {
    return std::tie(it.language, it.library, it.game_libraries, it.options, it.scratch_folder,
                    it.seed, it.check);
}
inline auto fields_of(PlannedCheck& it) {
    return std::tie(it.name, it.step_ms, it.reason_to_skip);
}
inline auto fields_of(CheckPlan& it) {
    return std::tie(it.description, it.checks, it.option_keys);
}

// Both throw if the library does not load, and the second if it fails the order's check.
CheckPlan plan_checks(const CheckOrder& order);
void run_planned_check(const CheckOrder& order, std::function<void(const std::string&)> on_step);

} // namespace kansosen
