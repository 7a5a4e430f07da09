// What validate_library() takes and gives.
#pragma once

#include "core/loading/library_file.hpp"
#include "core/plugins/library_description.hpp"

#include <chrono>
#include <functional>
#include <optional>

namespace kansosen {

enum class CheckOutcome {
    passed,
    skipped, // The plugin has a required option that was not given.
    failed,
    crashed,
    hung
};

struct CheckResult {
    std::string check{}; // "load", or as in "game/othello/legal-moves".
    CheckOutcome outcome = CheckOutcome::passed;
    std::string message{};

    [[nodiscard]] bool passed() const { return outcome <= CheckOutcome::skipped; }
};

struct ValidationSetup {
    std::vector<Path> game_libraries{}; // An AI is tried on their games, and on its library's own.
    std::uint64_t seed = 1;
    OptionValues options{}; // For each AI and store that has the key.
    // Names, or whole parts of names. All checks if there are none. "load" always runs.
    std::vector<std::string> checks{};
    // How long one step may take before it counts as a hang. 0 for what suits the plugin.
    std::chrono::milliseconds time_limit{0};
    // For a debugger, and the only way where there is no worker. Nothing is then contained.
    bool in_process = false;
    bool ends_at_first_failure = false;

    // Optional, and called on the validating thread. `total` is 1 until the library has loaded.
    std::function<void(const std::string& check, std::size_t done, std::size_t total)> on_start{};
    std::function<void(const CheckResult&)> on_result{};
    std::function<bool()> should_cancel{}; // Asked at least every 50 ms.
};

struct Validation {
    Path path{};
    FileStamp stamp{};
    std::optional<LibraryDescription> description{}; // If it loaded.
    std::vector<CheckResult> results{};
    bool was_cancelled = false;

    [[nodiscard]] bool passed() const {
        return description && !was_cancelled && std::ranges::all_of(results, &CheckResult::passed);
    }
};

} // namespace kansosen
