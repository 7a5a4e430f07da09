#include "core/record/wording.hpp"

#include "core/base/language.hpp"
#include "core/plugins/unit.hpp"

#include <cmath>

namespace kansosen {
namespace {

// "40–24" suits counts of pieces, but is hard to read with signs or long numbers.
Text score_line(const Scores& scores, Seat first) {
    const auto is_short = [](std::int64_t score) { return score >= 0 && score < 100; };
    return {std::ranges::all_of(scores, is_short) ? translatable("{1}–{2}")
                                                  : translatable("{1} to {2}"),
            grouped_digits(scores.at(first)), grouped_digits(scores.at(other(first)))};
}

// How a game ends, as far as that is known.
struct Finish {
    Seat winner = nobody;
    std::optional<Scores> scores{};
    std::string reason{};
};

Finish finish_at(const Position& last) {
    const Outcome outcome = last.outcome();
    if (outcome.outright) {
        return {.winner = outcome.winner, .reason = last.win_reason(language())};
    }
    return {outcome.winner, last.has_scores() ? std::optional(last.scores()) : std::nullopt};
}

Text finish_text(const Game& game, const Finish& finish, Seat you) {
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

Finish proved_finish(const Position& position, const MoveValue& best) {
    const Seat mover = position.to_move();
    const Seat winner = best.verdict == KS_WIN ? mover : other(mover);
    Finish finish{.winner = best.verdict == KS_DRAW ? nobody : winner};
    if (best.proof != KS_PROOF_MARGIN || best.bound != KS_BOUND_EXACT) {
        return finish;
    }
    Position last = position;
    for (const Move move : best.line) {
        last.play(move);
    }
    if (last.is_over() && last.outcome().winner == finish.winner) {
        return finish_at(last);
    }
    finish.scores = best.outright ? std::nullopt : best.final_scores;
    return finish;
}

std::int64_t rounded(double value) {
    constexpr double limit = 9e18;
    return std::llround(std::clamp(value, -limit, limit));
}

Text outlook(const Game& game, Seat mover, const MoveValue& best, Seat you) {
    const std::int64_t margin = std::abs(rounded(best.value));
    if (best.unit == KS_UNIT_POINTS ? margin == 0 : std::abs(best.expected - 0.5) < 0.05) {
        return translatable("The game looks even");
    }
    if (best.unit == KS_UNIT_POINTS) {
        const Seat leader = best.value > 0 ? mover : other(mover);
        const std::string amount = amount_text(game.table(), margin);
        return leader == you ? Text("You lead by about {1}", amount)
                             : Text("{1} leads by about {2}", game.seat_name(leader), amount);
    }
    // The mover's, as on the board.
    const int chances = percent_chances(best);
    return mover == you ? Text("Your chances are about {1}%", chances)
                        : Text("{1}'s chances are about {2}%", game.seat_name(mover), chances);
}

} // namespace

std::string describe_ai(const Registry& plugins, const AiSpec& ai) {
    const std::optional<Strategy> strategy = plugins.find_strategy(ai.id);
    const std::string name = strategy ? strategy->name() : ai.id;
    const bool has_levels = strategy ? strategy->level_count() > 1 : ai.level > 1;
    return has_levels && ai.level != 0 ? localised(Text("{1}, level {2}", name, ai.level)) : name;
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
    const Finish finish = ending.kind == Ending::Kind::played_out
                              ? finish_at(last)
                              : Finish{ending.winner, ending.scores};
    return localised(finish_text(game, finish, you));
}

std::string describe_advice(const Game& game, const Position& position, const MoveValue& best,
                            Seat you) {
    const Seat mover = position.to_move();
    const std::string move = position.move_name(best.move, language());
    if (best.unit == KS_UNIT_NONE) {
        return localised(Text("Best is {1}", move));
    }
    if (best.proof == KS_PROOF_ESTIMATE) {
        return localised(Text("Best is probably {1}. {2}", move, outlook(game, mover, best, you)));
    }
    const Text finish = finish_text(game, proved_finish(position, best), you);
    if (best.verdict != KS_LOSS) {
        return localised(Text("Best is {1}. {2}", move, finish));
    }
    return localised(mover == you ? Text("Best is {1}, but you cannot win: {2}", move, finish)
                                  : Text("Best is {1}, but {2} cannot win: {3}", move,
                                         game.seat_name(mover), finish));
}

int percent_chances(const MoveValue& estimate) {
    return static_cast<int>(std::clamp<std::int64_t>(rounded(100 * estimate.expected), 1, 99));
}

std::string value_label(const MoveValue& value) {
    const bool has_margin =
        value.unit == KS_UNIT_POINTS && !value.outright && value.proof != KS_PROOF_OUTCOME;
    if (value.verdict != KS_UNDECIDED && !has_margin) {
        constexpr std::array words{"", translatable("Win"), translatable("Draw"),
                                   translatable("Loss")};
        return localised(words.at(static_cast<std::size_t>(value.verdict)));
    }
    if (value.unit == KS_UNIT_NONE) {
        return {};
    }
    if (!has_margin) {
        // A heuristic's own scale means nothing to a player.
        return std::to_string(percent_chances(value)) + "%";
    }
    constexpr std::array bounds{"", "≥", "≤"};
    const std::int64_t margin = rounded(value.value);
    return bounds.at(static_cast<std::size_t>(value.bound)) + std::string(margin > 0 ? "+" : "") +
           grouped_digits(margin);
}

} // namespace kansosen
