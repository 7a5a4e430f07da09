#include "core/edit/draft_recipe.hpp"

#include "core/base/logging.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat draft_format{"kansosen-draft", 1};

std::string draft_key(const Game& game) {
    return "game/" + game.id() + "/draft/" + std::to_string(game.rules_version());
}

Json change_json(const DraftRecipe::Change& change) {
    if (const auto* step = std::get_if<EditStep>(&change)) {
        return {{"tool", step->tool},
                {"target", step->target},
                {"number", step->number},
                {"dragged", step->is_dragged}};
    }
    return {{"turn", std::get<Seat>(change)}};
}

DraftRecipe::Change read_change(const Json& change) {
    if (has_field(change, "turn")) {
        return static_cast<Seat>(integer_field(change, "turn", 0, 1));
    }
    return EditStep{static_cast<std::size_t>(integer_field(change, "tool", 0, KS_MAX_TOOLS)),
                    static_cast<Target>(integer_field(change, "target", INT32_MIN, INT32_MAX)),
                    integer_field(change, "number", INT64_MIN, INT64_MAX),
                    typed_field(change, "dragged", Json::value_t::boolean).get<bool>()};
}

} // namespace

std::optional<KeptDraft> kept_draft(const Preferences& preferences, const Game& game) {
    const std::string text = preferences.get(draft_key(game));
    if (text.empty()) {
        return std::nullopt;
    }
    try {
        const Json document = parse_document(text, draft_format);
        KeptDraft draft{text_field(document, "source"), {text_field(document, "position")}};
        for (const Json& change : typed_field(document, "changes", Json::value_t::array)) {
            draft.recipe.changes.push_back(read_change(change));
        }
        return draft;
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, "The draft of " + game.id() + ": " + failure.what());
        return std::nullopt;
    }
}

void keep_draft(Preferences& preferences, const Game& game, const KeptDraft& draft) {
    if (draft.recipe.changes.size() > KeptDraft::most_changes) {
        return;
    }
    Json document = new_document(draft_format);
    document["source"] = draft.source;
    document["position"] = draft.recipe.position;
    Json& changes = document["changes"] = Json::array();
    for (const DraftRecipe::Change& change : draft.recipe.changes) {
        changes.push_back(change_json(change));
    }
    preferences.set(draft_key(game), json_text(document));
}

void forget_draft(Preferences& preferences, const Game& game) {
    preferences.set(draft_key(game), "");
}

} // namespace kansosen
