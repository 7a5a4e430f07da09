// Games in JSON: Othello Quest's, wherever in the object they are, and Egaroucid's saves.
#include "details.hpp"
#include "dialects.hpp"
#include "reading/annotations.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace kansosen::othello {
namespace {

using Json = nlohmann::json;

constexpr std::size_t largest_json_object = 8U << 20U;
constexpr int deepest_json_game = 8;

// Null if it is missing.
const Json& member(const Json& object, const std::string& key) {
    static const Json none;
    const auto found = object.find(key);
    return found != object.end() ? *found : none;
}

std::string text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

std::int64_t number_of(const Json& value) {
    return value.is_number_integer() ? value.get<std::int64_t>() : -1;
}

std::int32_t milliseconds_of(const Json& value) {
    const std::int64_t number = number_of(value);
    return number >= 0 && number <= INT32_MAX ? static_cast<std::int32_t>(number) : KS_UNTIMED;
}

// The ratings from before the game, and each side's time.
void read_quest_tags(const Json& source, const Json& players, GameDetails& details) {
    constexpr double highest_rating = 1e5;
    for (const Seat seat : {black, white}) {
        const Json& rating = member(players[seat], "oldR");
        if (rating.is_number() && std::abs(rating.get<double>()) < highest_rating) {
            keep_tag(details, seat == black ? "BlackElo" : "WhiteElo",
                     std::to_string(std::lround(rating.get<double>())));
        }
    }
    if (const std::int32_t initial = milliseconds_of(member(source, "tcb")); initial > 0) {
        keep_tag(details, time_control_tag,
                 time_control_text({initial, milliseconds_of(member(source, "tci"))}));
    }
}

// "LOSE:RESIGN" or "WIN:TIMEUP", for the side to move.
std::optional<StatedResult> quest_result(std::string_view status, Seat to_move) {
    Cursor cursor(status);
    const bool loses = cursor.skip("lose:");
    if (loses || cursor.skip("win:")) {
        return StatedResult{.winner = loses ? other(to_move) : to_move,
                            .is_resignation = cursor.skip("resign"),
                            .is_loss_on_time = cursor.skip("timeup")};
    }
    return cursor.skip("draw") ? std::optional(StatedResult{}) : std::nullopt;
}

void read_quest_game(const Json& source, const Json& position, FileGame& game) {
    GameLine line;
    // In XOT, the dealt opening.
    line.play_all(text_of(member(position, "startPos")));
    if (!line.moves().empty()) {
        keep_tag(game.details, "DealtMoves", std::to_string(line.moves().size()));
    }
    for (const Json& step : member(position, "moves")) {
        const std::string written = step.is_object() ? text_of(member(step, "m")) : "?";
        const std::size_t length = line.moves().size();
        line.play_all(written == "-" || same_word(written, "pass") ? "pa" : written);
        if (const std::string status = text_of(member(step, "s")); !status.empty()) {
            game.details.result = quest_result(status, line.position().turn);
        }
        if (line.moves().size() > length && step.contains("t")) {
            time_at(game, line.moves().size() - 1).spent_ms = milliseconds_of(member(step, "t"));
        }
    }
    line.copy_to(game);
    if (const Json& players = member(source, "players");
        players.is_array() && players.size() == 2) {
        game.details.names = {text_of(member(players[0], "name")),
                              text_of(member(players[1], "name"))};
        read_quest_tags(source, players, game.details);
    }
    game.details.date = date_in(text_of(member(source, "created")));
}

// Egaroucid numbers squares from h8.
Bitboard egaroucid_discs(const Json& value) {
    if (!value.is_number_integer()) {
        throw InvalidInput("A position in this save of Egaroucid's has no board");
    }
    Bitboard discs = 0;
    for (auto left = value.get<Bitboard>(); left != 0;) {
        discs |= bit(square_count - 1 - pop_square(left));
    }
    return discs;
}

Diagram egaroucid_position(const Json& step) {
    const Board board{egaroucid_discs(member(step, "board_player")),
                      egaroucid_discs(member(step, "board_opponent"))};
    if ((board.mover & board.opponent) != 0) {
        throw InvalidInput("A position in this save of Egaroucid's has no board");
    }
    return {board, number_of(member(step, "player")) == 1 ? white : black};
}

// Its positions are kept under their numbers of discs.
void read_egaroucid_game(const Json& source, FileGame& game) {
    std::optional<GameLine> line;
    for (int discs = 0; discs <= square_count; ++discs) {
        const Json& step = member(source, std::to_string(discs));
        if (step.is_null()) {
            continue;
        }
        const Diagram position = egaroucid_position(step);
        if (!line) {
            line.emplace(position);
            continue;
        }
        Bitboard added = line->position().board.empty() & ~position.board.empty();
        if (std::popcount(added) != 1 || !line->try_play(pop_square(added)) ||
            line->position().discs(black) != position.discs(black)) {
            throw InvalidInput("The position with {1} discs does not follow from the one before",
                               discs);
        }
    }
    line.value_or(GameLine()).copy_to(game);
    game.details.names = {known_name(text_of(member(source, "black_player"))),
                          known_name(text_of(member(source, "white_player")))};
    game.details.date = date_in(text_of(member(source, "date")));
    game.details.result =
        result_in_discs(std::to_string(number_of(member(source, "black_discs"))) + "-" +
                        std::to_string(number_of(member(source, "white_discs"))));
    add_comment(game, {}, text_of(member(source, "memo")));
}

bool is_egaroucid_game(const Json& source) {
    return source.is_object() && source.contains("black_player") &&
           std::any_of(source.begin(), source.end(),
                       [](const Json& step) { return step.contains("board_player"); });
}

// Gives how many games it found.
std::size_t visit_json(const Json& value, int depth, std::size_t line_number, FoundGames& found) {
    const Json& position = value.contains("moves") ? value : member(value, "position");
    FileGame game{.line_number = line_number};
    if (member(position, "moves").is_array()) {
        attempt(game, [&] { read_quest_game(value, position, game); });
    } else if (is_egaroucid_game(value)) {
        attempt(game, [&] { read_egaroucid_game(value, game); });
    } else {
        std::size_t count = 0;
        if (value.is_structured() && depth < deepest_json_game) {
            for (const Json& part : value) {
                count += visit_json(part, depth + 1, line_number, found);
            }
        }
        return count;
    }
    found.add(std::move(game));
    return 1;
}

} // namespace

bool holds_json_games(std::string_view object) {
    const auto has = [&](std::string_view key) { return object.find(key) != std::string::npos; };
    return (has("\"moves\"") && (has("\"m\"") || has("\"startPos\""))) || has("\"board_player\"");
}

void read_json_games(std::string_view object, std::size_t line_number, FoundGames& found) {
    FileGame failure{.line_number = line_number};
    if (object.size() > largest_json_object) {
        failure.error = Text("A JSON object may have up to {1} MB", largest_json_object >> 20U);
    } else if (const Json parsed = Json::parse(object, nullptr, false); parsed.is_discarded()) {
        failure.error = Text("The JSON is cut short or not valid");
    } else if (visit_json(parsed, 0, line_number, found) == 0) {
        failure.error = Text("The JSON is not a game of Othello Quest's or Egaroucid's");
    }
    if (failure.error) {
        found.add(std::move(failure));
    }
}

} // namespace kansosen::othello
