#include "core/sharing/shared_result.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"

namespace kansosen {
namespace {

constexpr DocumentFormat shared_result_format{"kansosen-shared-result", 1};
constexpr std::int64_t highest_level = 1000;

std::string label_field(const Json& source, const char* key) {
    std::string text = text_field(source, key);
    if (text.size() > KS_MAX_KEY || excerpt(text, KS_MAX_KEY) != text) {
        throw InvalidInput("The field \"{1}\" may have up to {2} bytes, on one line",
                           std::string(key), KS_MAX_KEY);
    }
    return text;
}

// Records have texts, but a sender may well write 6 or true.
OptionValues options_field(const Json& source) {
    OptionValues options;
    for (const auto& item : typed_field(source, "options", Json::value_t::object).items()) {
        options[item.key()] =
            item.value().is_string() ? item.value().get<std::string>() : json_text(item.value());
    }
    return options;
}

Json shared_json(const SharedResult& shared, Json fields) {
    constexpr std::size_t most_fields = 14; // An ordered object copies its values as it grows.
    fields.get_ref<Json::object_t&>().reserve(most_fields);
    fields["id"] = shared.id;
    fields["game"] = shared.game;
    if (shared.rules_version) {
        fields["rules_version"] = *shared.rules_version;
    }
    fields["options"] = shared.options;
    fields["start"] = shared.start;
    fields["moves"] = shared.moves;
    fields["seat"] = shared.seat;
    fields["ai"] = shared.ai;
    fields["ai_version"] = shared.ai_version;
    fields["level"] = shared.level;
    fields["resigned"] = shared.has_resigned;
    if (shared.is_out_of_time) {
        fields["out_of_time"] = true;
    }
    return fields;
}

LineOfPlay replay_shared(const Game& game, const SharedResult& shared) {
    LineOfPlay line =
        replay(game, {.game = shared.game,
                      .rules_version = shared.rules_version.value_or(game.rules_version()),
                      .start = shared.start});
    game.check_start(line.start(), shared.options);
    for (const std::string& move : shared.moves) {
        line.play_after_any_pass(move);
    }
    return line;
}

} // namespace

SharedResult SharedResult::of(const Record& record) {
    const Seat person = record.lone_person();
    const Player& opponent = record.players.at(other(person));
    const Ending::Kind kind = record.ending.value().kind;
    // Only the AI's id and level: its options can hold the paths of the user's files.
    return {.id = record.id,
            .game = record.game,
            .rules_version = record.rules_version,
            .options = record.options,
            .start = record.start,
            .moves = record.moves,
            .seat = person,
            .ai = opponent.ai.value().id,
            .ai_version = opponent.ai_version,
            .level = opponent.ai.value().rated_level(),
            .has_resigned = kind == Ending::Kind::resigned || kind == Ending::Kind::out_of_time,
            .is_out_of_time = kind == Ending::Kind::out_of_time};
}

SharedResult SharedResult::parse(std::string_view json) {
    const Json source = parse_within_limits(json);
    SharedResult shared{
        .id = ascii_lower(text_field(source, "id")),
        .game = text_field(source, "game"),
        .start = text_field(source, "start"),
        .moves = text_list_field(source, "moves"),
        .seat = static_cast<Seat>(integer_field(source, "seat", 0, 1)),
        .ai = label_field(source, "ai"),
        .level = static_cast<std::uint32_t>(integer_field(source, "level", 0, highest_level))};
    if (!is_uuid(shared.id)) {
        throw InvalidInput("The id \"{1}\" is not a UUID", excerpt(shared.id));
    }
    if (shared.ai.empty()) {
        throw bad_field("ai");
    }
    if (has_field(source, "rules_version")) {
        shared.rules_version =
            static_cast<std::uint32_t>(integer_field(source, "rules_version", 1, UINT32_MAX));
    }
    shared.options = has_field(source, "options") ? options_field(source) : OptionValues();
    shared.ai_version = has_field(source, "ai_version") ? label_field(source, "ai_version") : "";
    shared.has_resigned = flag_field(source, "resigned");
    shared.is_out_of_time = flag_field(source, "out_of_time");
    return shared;
}

std::string SharedResult::json() const {
    return json_text(shared_json(*this, Json::object()));
}

Result SharedResult::verified(const Registry& plugins, std::int64_t now) const {
    const Game rules = plugins.game(game);
    const LineOfPlay line = replay_shared(rules, *this);
    const bool is_over = line.current().is_over();
    if (!is_over && !has_resigned) {
        throw InvalidInput("The game is not finished, and was not resigned");
    }
    SharedResult kept = *this;
    kept.rules_version = rules.rules_version();
    kept.options = checked_values(rules.options(), options);
    kept.start = line.start().text();
    kept.moves = line.move_texts();
    kept.has_resigned = !is_over;
    kept.is_out_of_time = is_out_of_time && !is_over;
    const std::string variant = rules.variant(kept.options);
    if (variant.size() > KS_MAX_KEY) {
        throw bad_field("options");
    }
    return {.id = id,
            .game = game,
            .variant = variant,
            .ai = ai,
            .ai_version = ai_version,
            .level = level,
            .seat = seat,
            .verdict = is_over ? line.current().outcome().verdict_for(seat) : KS_LOSS,
            .finished_at = now,
            .record = json_text(shared_json(kept, new_document(shared_result_format)))};
}

} // namespace kansosen
