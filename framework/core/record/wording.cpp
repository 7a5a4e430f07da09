#include "core/record/wording.hpp"

#include "core/base/language.hpp"

namespace kansosen {
namespace {

// "40–24" suits counts of pieces, but is hard to read with signs or long numbers.
Text score_line(const Scores& scores, Seat first) {
    const auto is_short = [](std::int64_t score) { return score >= 0 && score < 100; };
    return {std::ranges::all_of(scores, is_short) ? translatable("{1}–{2}")
                                                  : translatable("{1} to {2}"),
            grouped_digits(scores.at(first)), grouped_digits(scores.at(other(first)))};
}

} // namespace

Finish finish_at(const Position& last) {
    const Outcome outcome = last.outcome();
    if (outcome.outright) {
        return {.winner = outcome.winner, .reason = last.win_reason(language())};
    }
    return {outcome.winner, last.has_scores() ? std::optional(last.scores()) : std::nullopt,
            outcome.winner == nobody ? last.draw_reason(language()) : ""};
}

Text finish_text(const Game& game, const Finish& finish, Seat you) {
    if (finish.winner == nobody && !finish.reason.empty()) {
        return Text("Draw by {1}", finish.reason);
    }
    if (finish.winner == nobody) {
        return finish.scores ? Text("A draw, {1}", score_line(*finish.scores, 0)) : "A draw";
    }
    const bool is_you = finish.winner == you;
    const std::string name = game.seat_name(finish.winner);
    if (!finish.reason.empty()) {
        return is_you ? Text("You win with {1}", finish.reason)
                      : Text("{1} wins with {2}", name, finish.reason);
    }
    if (finish.scores) {
        const Text score = score_line(*finish.scores, finish.winner);
        return is_you ? Text("You win {1}", score) : Text("{1} wins {2}", name, score);
    }
    return is_you ? Text("You win") : Text("{1} wins", name);
}

std::string describe_ai(const Registry& plugins, const AiSpec& ai) {
    const std::optional<Strategy> strategy = plugins.find_strategy(ai.id);
    const std::string name = plugins.name_of(PluginKind::ai, ai.id);
    const bool has_levels = strategy ? strategy->level_count() > 1 : ai.level > 1;
    return has_levels && ai.goes_by_level()
               ? localised(Text("{1}, level {2}", name, ai.level_text()))
               : name;
}

std::string describe_player(const Registry& plugins, const Game& game, const Record& record,
                            Seat seat) {
    const Player& player = record.players.at(seat);
    if (player.ai) {
        return describe_ai(plugins, *player.ai);
    }
    if (!player.name.empty()) {
        return player.name;
    }
    // An imported game against an AI may be anyone's.
    const bool is_you = record.origin != Origin::imported && record.lone_person() == seat;
    return is_you ? localised("You") : game.seat_name(seat);
}

bool gives_another_turn(const LineOfPlay& line, std::size_t ply) {
    return ply > 0 && line.at(ply).to_move() == line.moves().at(ply - 1).seat;
}

std::string describe_move(const LineOfPlay& line, std::size_t ply, Seat you) {
    const PlayedMove& played = line.moves().at(ply - 1);
    const bool is_you = played.seat == you;
    const std::string name = line.game().seat_name(played.seat);
    if (played.is_forced_pass()) {
        return localised(is_you ? "You have no move and pass"
                                : Text("{1} has no move and passes", name));
    }
    if (played.is_pass) {
        return localised(is_you ? "You passed" : Text("{1} passed", name));
    }
    const std::string move = line.name_at(ply - 1);
    if (gives_another_turn(line, ply)) {
        return localised(is_you ? Text("You played {1} and move again", move)
                                : Text("{1} played {2} and moves again", name, move));
    }
    return localised(is_you ? Text("You played {1}", move) : Text("{1} played {2}", name, move));
}

std::string describe_ending(const Game& game, const Ending& ending, const Position& last,
                            Seat you) {
    if (ending.kind == Ending::Kind::resigned) {
        const Seat loser = other(ending.winner);
        return localised(loser == you ? Text("You resigned")
                                      : Text("{1} resigned", game.seat_name(loser)));
    }
    if (ending.kind == Ending::Kind::out_of_time) {
        return localised(ending.winner == you ? Text("You win on time")
                         : other(ending.winner) == you
                             ? Text("You lost on time")
                             : Text("{1} wins on time", game.seat_name(ending.winner)));
    }
    const Finish finish = ending.kind == Ending::Kind::played_out
                              ? finish_at(last)
                              : Finish{ending.winner, ending.scores};
    return localised(finish_text(game, finish, you));
}

} // namespace kansosen
