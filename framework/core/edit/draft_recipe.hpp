// How to make a draft again. A game's drafts are its own affair and may change with its version, so
// what is kept is a position and the steps that were taken from it.
#pragma once

#include "core/plugins/draft_rules.hpp"
#include "core/storage/preferences.hpp"

#include <variant>

namespace kansosen {

struct DraftRecipe {
    // A step with a tool, or a change of the side to move.
    using Change = std::variant<EditStep, Seat>;

    std::string position{};
    std::vector<Change> changes{};
};

struct KeptDraft {
    static constexpr std::size_t most_changes = 1000;

    std::string source{}; // The position on which the editor was opened.
    DraftRecipe recipe{};
};

// There is one for each game. None if it is damaged, or for other rules.
std::optional<KeptDraft> kept_draft(const Preferences& preferences, const Game& game);

// With more than `most_changes`, the one kept before stays.
void keep_draft(Preferences& preferences, const Game& game, const KeptDraft& draft);
void forget_draft(Preferences& preferences, const Game& game);

} // namespace kansosen
