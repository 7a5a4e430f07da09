#include "core/learn/guided_game.hpp"

#include "core/base/language.hpp"
#include "core/board/tap_input.hpp"

namespace kansosen {
namespace {

// In the record, so that the help goes on after a restart.
constexpr const char* guided_tag = "Guided";

Text how_to_move(const Position& position) {
    const TapInput input(position);
    const auto is_source = [&](Target target) { return input.is_source(target); };
    return std::ranges::any_of(input.next_targets(), is_source)
               ? Text("Tap where your move starts, and then each place that it goes to")
               : Text("Tap a place on the board to play there");
}

} // namespace

Match guided_match(const Game& game, const PluginChoices& choices, std::uint64_t seed) {
    const std::vector<Strategy> opponents = choices.opponents_for(game);
    if (opponents.empty()) {
        throw Error(Text("No installed AI plays {1}", game.name()));
    }
    const OptionValues options = completed_values(game.options(), {});
    const LineOfPlay line(game, game.set_up(options, seed));
    Seating seating;
    seating.players.at(1) = choices.ai_player(game, {.id = opponents.front().id(), .level = 1});
    Match match(line, options, seating);
    match.note_hint();
    Record record = match.record();
    record.tags[guided_tag] = "yes";
    return {game, std::move(record)};
}

bool is_guided(const Record& record) {
    return record.origin == Origin::played && record.tags.contains(guided_tag);
}

std::string guiding_prompt(const Match& match) {
    if (!is_guided(match.record()) || match.is_over() || match.to_move() != match.own_seat()) {
        return {};
    }
    const auto is_own_choice = [&](const PlayedMove& move) {
        return move.seat == match.own_seat() && !move.is_pass;
    };
    switch (std::ranges::count_if(match.line().moves(), is_own_choice)) {
    case 0:
        return localised(how_to_move(match.position()));
    case 1:
        return localised("Try any move. After a bad one, the coach offers to take it back");
    case 2:
        return localised("Good moves are marked. If you are unsure, tap Show the move");
    default:
        return {};
    }
}

} // namespace kansosen
