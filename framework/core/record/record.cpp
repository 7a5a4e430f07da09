#include "core/record/record.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/record/annotations_json.hpp"

#include <kansosen/abi/store.h>

#include <charconv>

namespace kansosen {
namespace {

constexpr DocumentFormat record_format{"kansosen-record", 1};

// Indexed by the enumerators' values, and for help by the bit's number.
template <std::size_t Count> using Words = std::array<const char*, Count>;
constexpr Words<4> origin_words{"played", "review", "imported", "edited"};
constexpr Words<3> ending_words{"played-out", "resigned", "stated"};
constexpr Words<3> help_words{"hint", "take-back", "ai-changed"};

template <std::size_t Count> int word_index(const Words<Count>& words, const std::string& word) {
    const auto* found = std::find(words.begin(), words.end(), word);
    if (found == words.end()) {
        throw InvalidInput("\"{1}\" is not one of {2}", excerpt(word),
                           join({words.begin(), words.end()}, ", "));
    }
    return static_cast<int>(found - words.begin());
}

Json seat_json(Seat seat) {
    return seat == nobody ? Json() : Json(seat);
}

Seat seat_field(const Json& object, const char* key) {
    return has_field(object, key) ? static_cast<Seat>(integer_field(object, key, 0, 1)) : nobody;
}

std::int64_t time_field(const Json& object, const char* key) {
    return has_field(object, key) ? integer_field(object, key, 0, INT64_MAX) : 0;
}

std::string optional_text_field(const Json& object, const char* key) {
    return has_field(object, key) ? text_field(object, key) : "";
}

std::vector<std::vector<std::string>> variations_field(const Json& object) {
    std::vector<std::vector<std::string>> variations;
    if (has_field(object, "variations")) {
        for (const Json& line : typed_field(object, "variations", Json::value_t::array)) {
            variations.push_back(
                text_list_field(Json::object({{"variations", line}}), "variations"));
        }
    }
    if (variations.size() > KS_MAX_VARIATIONS) {
        throw InvalidInput("A game may have up to {1} variations", KS_MAX_VARIATIONS);
    }
    return variations;
}

Json player_json(const Player& player) {
    Json result = Json::object();
    if (player.ai) {
        // Tenths have a field of their own, so that "ai" stays as every release reads it.
        AiSpec whole = *player.ai;
        whole.tenths = 0;
        result["ai"] = whole.text();
        if (player.ai->tenths != 0) {
            result["level_tenths"] = player.ai->tenths;
        }
        result["ai_version"] = player.ai_version;
    }
    if (!player.name.empty()) {
        result["name"] = player.name;
    }
    return result;
}

Player read_player(const Json& source) {
    Player player;
    if (has_field(source, "ai")) {
        AiSpec ai = AiSpec::parse(text_field(source, "ai"));
        if (ai.level != 0 && has_field(source, "level_tenths")) {
            ai.tenths = static_cast<std::uint32_t>(integer_field(source, "level_tenths", 0, 9));
        }
        player.ai = std::move(ai);
    }
    player.ai_version = optional_text_field(source, "ai_version");
    player.name = optional_text_field(source, "name");
    return player;
}

// A loss on time is a stated result with a mark, so that every release can read who won.
Json ending_json(const Ending& ending) {
    const bool is_on_time = ending.kind == Ending::Kind::out_of_time;
    const Ending::Kind kind = is_on_time ? Ending::Kind::stated : ending.kind;
    Json result{{"kind", ending_words.at(static_cast<std::size_t>(kind))},
                {"winner", seat_json(ending.winner)},
                {"scores", ending.scores ? Json(*ending.scores) : Json()},
                {"time", ending.time}};
    if (is_on_time) {
        result["out_of_time"] = true;
    }
    return result;
}

bool is_score(const Json& value) {
    return value.is_number_unsigned() ? value.get<std::uint64_t>() <= INT64_MAX
                                      : value.is_number_integer();
}

bool is_player(const Json& value) {
    return value.is_object();
}

const Json& pair_field(const Json& object, const char* key, bool (*is_right)(const Json&)) {
    const Json& pair = typed_field(object, key, Json::value_t::array);
    if (pair.size() != 2 || !is_right(pair[0]) || !is_right(pair[1])) {
        throw InvalidInput("The field \"{1}\" needs one entry for each seat", std::string(key));
    }
    return pair;
}

Ending read_ending(const Json& source) {
    Ending ending{
        .kind = static_cast<Ending::Kind>(word_index(ending_words, text_field(source, "kind"))),
        .winner = seat_field(source, "winner"),
        .time = time_field(source, "time")};
    if (has_field(source, "scores")) {
        ending.scores = pair_field(source, "scores", &is_score).get<Scores>();
    }
    if (ending.kind == Ending::Kind::resigned && ending.winner == nobody) {
        throw InvalidInput("A resigned game needs a winner");
    }
    if (ending.kind == Ending::Kind::stated && ending.winner != nobody &&
        flag_field(source, "out_of_time")) {
        ending.kind = Ending::Kind::out_of_time;
    }
    return ending;
}

// Everything but the game itself may be left out.
void read_circumstances(const Json& source, Record& record) {
    if (has_field(source, "players")) {
        const Json& players = pair_field(source, "players", &is_player);
        record.players = {read_player(players[0]), read_player(players[1])};
    }
    record.event = optional_text_field(source, "event");
    record.date = optional_text_field(source, "date");
    if (has_field(source, "tags")) {
        record.tags = text_map_field(source, "tags");
    }
    record.chooser = seat_field(source, "chooser");
    if (has_field(source, "origin")) {
        record.origin = static_cast<Origin>(word_index(origin_words, text_field(source, "origin")));
    }
    if (has_field(source, "help")) {
        for (const std::string& word : text_list_field(source, "help")) {
            record.help |= 1U << word_index(help_words, word);
        }
    }
    record.started_at = time_field(source, "started_at");
    record.updated_at = time_field(source, "updated_at");
    if (has_field(source, "ending")) {
        record.ending = read_ending(typed_field(source, "ending", Json::value_t::object));
    }
    record.sharing_period = optional_text_field(source, "sharing_period");
    record.has_finished_before = flag_field(source, "finished_before");
}

bool ends_so(const Position& last, const Ending& ending) {
    return last.is_over() && last.outcome().winner == ending.winner &&
           (!ending.scores || *ending.scores == last.scores());
}

} // namespace

Seat Record::lone_person() const {
    if (players[0].ai.has_value() == players[1].ai.has_value()) {
        return nobody;
    }
    return players[0].ai ? 1 : 0;
}

std::size_t Record::dealt_moves() const {
    std::uint16_t count = 0;
    if (const auto tag = tags.find("DealtMoves"); tag != tags.end()) {
        std::from_chars(tag->second.data(), tag->second.data() + tag->second.size(), count);
    }
    return count;
}

bool Record::has_line(const std::vector<std::string>& first_moves) const {
    const auto has = [&](const auto& line) { return begins_with(line, first_moves); };
    return has(moves) || std::ranges::any_of(variations, has);
}

std::string write_record(const Record& record) {
    static_assert(KS_HELP_HINT == 1 && KS_HELP_TAKE_BACK == 2 && KS_HELP_AI_CHANGED == 4);
    Json help = Json::array();
    for (std::size_t bit = 0; bit < help_words.size(); ++bit) {
        if ((record.help >> bit & 1U) != 0) {
            help.push_back(help_words[bit]);
        }
    }
    Json document = new_document(record_format);
    document["id"] = record.id;
    document["game"] = record.game;
    document["rules_version"] = record.rules_version;
    document["options"] = record.options;
    document["start"] = record.start;
    document["moves"] = record.moves;
    if (!record.variations.empty()) {
        document["variations"] = record.variations;
    }
    put_annotations(document, record);
    for (const auto& [key, text] : {std::pair("event", &record.event), {"date", &record.date}}) {
        if (!text->empty()) {
            document[key] = *text;
        }
    }
    if (!record.tags.empty()) {
        document["tags"] = record.tags;
    }
    document["players"] =
        Json::array({player_json(record.players[0]), player_json(record.players[1])});
    document["chooser"] = seat_json(record.chooser);
    document["origin"] = origin_words.at(static_cast<std::size_t>(record.origin));
    document["help"] = help;
    document["started_at"] = record.started_at;
    document["updated_at"] = record.updated_at;
    document["ending"] = record.ending ? ending_json(*record.ending) : Json();
    if (!record.sharing_period.empty()) {
        document["sharing_period"] = record.sharing_period;
    }
    document["finished_before"] = record.has_finished_before;
    return json_text(document);
}

Record read_record(std::string_view text) {
    const Json source = parse_document(text, record_format);
    Record record{.id = text_field(source, "id"),
                  .game = text_field(source, "game"),
                  .rules_version = static_cast<std::uint32_t>(
                      integer_field(source, "rules_version", 1, UINT32_MAX)),
                  .options = text_map_field(source, "options"),
                  .start = text_field(source, "start"),
                  .moves = text_list_field(source, "moves"),
                  .variations = variations_field(source)};
    // The id becomes a file name.
    if (!is_uuid(record.id)) {
        throw InvalidInput("The id \"{1}\" is not a UUID", excerpt(record.id));
    }
    read_annotations(source, record);
    read_circumstances(source, record);
    return record;
}

LineOfPlay replay(const Game& game, const Record& record) {
    if (record.game != game.id()) {
        throw InvalidInput("This is a game of \"{1}\", not of \"{2}\"", excerpt(record.game),
                           game.id());
    }
    if (record.rules_version != game.rules_version()) {
        throw Error(Text("This game follows version {1} of the rules of {2}, but version {3} is "
                         "installed",
                         record.rules_version, game.name(), game.rules_version()),
                    KS_UNSUPPORTED);
    }
    LineOfPlay line(game, game.parse(record.start));
    for (const std::string& move : record.moves) {
        line.play(move);
    }
    const bool claims_end = record.ending && record.ending->kind == Ending::Kind::played_out;
    if (claims_end && !ends_so(line.current(), *record.ending)) {
        throw InvalidInput("The record's result does not follow from its moves");
    }
    return line;
}

std::vector<LineOfPlay> replay_variations(const LineOfPlay& game,
                                          const std::vector<std::vector<std::string>>& variations) {
    std::vector<LineOfPlay> lines;
    for (const std::vector<std::string>& moves : variations) {
        LineOfPlay& line = lines.emplace_back(game.game(), game.start());
        try {
            for (const std::string& move : moves) {
                line.play(move);
            }
        } catch (const InvalidInput& failure) {
            throw InvalidInput("Variation {1}: {2}", lines.size(), failure.cause());
        }
    }
    return lines;
}

} // namespace kansosen
