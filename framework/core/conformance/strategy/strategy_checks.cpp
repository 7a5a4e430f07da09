#include "core/conformance/strategy/strategy_checks.hpp"

#include "core/conformance/strategy/value_checks.hpp"
#include "core/record/line_of_play.hpp"

#include <atomic>

// Searcher refuses illegal moves and malformed values, so every ask() checks those too.
namespace kansosen {
namespace {

using namespace std::chrono_literals;
using TrialClock = StrategyTrial::Clock;

ks_goal fullest_goal(const Strategy& strategy) {
    return strategy.values_moves() ? KS_GOAL_VALUE_MOVES : KS_GOAL_BEST_MOVE;
}

std::optional<Situation> find_forced_pass(StrategyTrial& trial, const Game& game) {
    constexpr int attempts = 30;
    for (int attempt = 0; attempt < attempts && game.table().is_pass != nullptr; ++attempt) {
        for (const Situation& situation : trial.random_game(game)) {
            if (forced_pass(situation.position)) {
                return situation;
            }
        }
    }
    return std::nullopt;
}

void check_whole_games(StrategyTrial& trial, const Game& game) {
    Searcher searcher = trial.new_searcher();
    for (int round = 0; round < 2; ++round) {
        for (Situation situation = trial.new_game(game); !situation.position.is_over();) {
            situation.play(trial.ask(searcher, situation, trial.request_at(1)).values.front().move);
        }
    }
    if (const std::optional<Situation> pass = find_forced_pass(trial, game)) {
        trial.ask(searcher, *pass, trial.request_at(1));
        trial.ask(
            searcher, *pass, trial.request_at(0, fullest_goal(trial.strategy())),
            {.should_stop = [end = TrialClock::now() + 20ms] { return TrialClock::now() > end; }});
    }
}

// Asks late in a game, and is content with the first report, so that high levels take little time.
void check_levels(StrategyTrial& trial, const Game& game) {
    const std::vector<Situation> choices = trial.choices(game);
    Searcher searcher = trial.new_searcher();
    for (std::uint32_t level = 0; level <= trial.strategy().level_count() && !choices.empty();
         ++level) {
        std::atomic<bool> has_answered = false;
        trial.ask(searcher, choices[choices.size() * 3 / 4], trial.request_at(level),
                  {.should_stop = [&] { return has_answered.load(); },
                   .on_report = [&](const Report&) { has_answered = true; }});
    }
}

void check_given_moves(StrategyTrial& trial, const Game& game) {
    Searcher searcher = trial.new_searcher();
    for (const Situation& situation : trial.some_choices(game, 4)) {
        // Leaves out the move that it would like to play.
        Request request = trial.request_at(1);
        const Move favourite = trial.ask(searcher, situation, request).values.front().move;
        request.moves = situation.position.legal_moves();
        std::erase(request.moves, favourite);
        trial.ask(searcher, situation, request);

        request.goal = fullest_goal(trial.strategy());
        request.moves = {trial.random().pick(request.moves)};
        trial.ask(searcher, situation, request);
    }
}

void check_repeats_at(StrategyTrial& trial, const Situation& situation, std::uint32_t level) {
    const Request request = trial.request_at(level);
    const std::chrono::milliseconds cap(trial.strategy().time_cap_ms(level));
    std::vector<std::string> moves;
    for (int run = 0; run < 2; ++run) {
        Searcher searcher = trial.new_searcher();
        const auto start = TrialClock::now();
        const Move move = trial.ask(searcher, situation, request).values.front().move;
        if (cap != 0ms && TrialClock::now() - start > cap / 2) {
            return; // The clock may have had a say.
        }
        moves.push_back(situation.position.move_text(move));
    }
    trial.require(moves[0] == moves[1],
                  Text("played {1} and then {2} with the same seed, each from a fresh instance",
                       moves[0], moves[1]));
}

void check_repeats(StrategyTrial& trial, const Game& game) {
    for (const Situation& situation : trial.some_choices(game, 8)) {
        check_repeats_at(trial, situation, 1);
    }
    for (const Situation& situation : trial.some_choices(game, 1)) {
        check_repeats_at(trial, situation, trial.strategy().default_level(game));
    }
}

void check_stops_after(StrategyTrial& trial, const Situation& situation, Request request,
                       std::chrono::milliseconds delay) {
    // Long enough to tell stopping from finishing, yet it ends an AI that heeds only the clock.
    request.time_ms = static_cast<std::uint32_t>((delay + 2 * trial.patience()).count());
    Searcher searcher = trial.new_searcher();
    const auto stop_time = TrialClock::now() + delay;
    trial.ask(searcher, situation, request,
              {.should_stop = [&] { return TrialClock::now() >= stop_time; }});
    trial.require(TrialClock::now() < stop_time + trial.patience(),
                  Text("went on for more than {1} ms after it was asked to stop. It must call "
                       "should_stop every 10 ms, and return once that is not 0",
                       trial.patience().count()));
    trial.ask(searcher, situation, trial.request_at(1)); // It must still work.
}

void check_stops(StrategyTrial& trial, const Game& game) {
    const Situation start = trial.new_game(game);
    check_stops_after(trial, start, trial.request_at(trial.strategy().level_count()), 0ms);
    Request request = trial.request_at(0, fullest_goal(trial.strategy()));
    check_stops_after(trial, start, request, 10ms);
    if (trial.strategy().solves()) {
        request.exact = true;
        check_stops_after(trial, start, request, 10ms);
    }
}

void check_values(StrategyTrial& trial, const Game& game) {
    Searcher searcher = trial.new_searcher();
    for (const std::uint32_t level : {1U, trial.strategy().default_level(game)}) {
        for (const Situation& situation : trial.some_choices(game, 2)) {
            const Report report =
                trial.ask(searcher, situation, trial.request_at(level, KS_GOAL_VALUE_MOVES));
            check_every_move_is_valued(trial, situation.position, situation.position.legal_moves(),
                                       report);
        }
    }
}

void check_endgame(StrategyTrial& trial, Searcher& searcher, const Situation& situation) {
    const Strategy& strategy = trial.strategy();
    const Position& position = situation.position;
    const Solutions solutions = quick_solutions(position);
    if (solutions.empty()) {
        return;
    }
    const bool is_solved = solutions.size() == position.legal_moves().size();
    for (const ks_goal goal : {ks_goal{KS_GOAL_BEST_MOVE}, fullest_goal(strategy)}) {
        const std::uint32_t level = is_solved ? strategy.default_level(situation.game) : 1;
        check_proofs(trial, position, trial.ask(searcher, situation, trial.request_at(level, goal)),
                     solutions);
        if (strategy.solves() && is_solved) {
            Request request = trial.request_at(0, goal);
            request.exact = true;
            const Report report = trial.ask(searcher, situation, request);
            check_proofs(trial, position, report, solutions);
            check_is_solved(trial, position, report, solutions);
        }
    }
}

void check_last_choices(StrategyTrial& trial, Searcher& searcher, const Game& game,
                        std::size_t count) {
    const std::vector<Situation> choices = trial.choices(game);
    for (const Situation& situation : std::span(choices).last(std::min(count, choices.size()))) {
        check_endgame(trial, searcher, situation);
    }
}

void check_late_proofs(StrategyTrial& trial, const Game& game) {
    for (int round = 0; round < 2; ++round) {
        Searcher searcher = trial.new_searcher();
        check_last_choices(trial, searcher, game, 4);
    }
}

// What an instance keeps from one game must not spoil the next, of the same kind or another.
void check_reuse(StrategyTrial& trial) {
    Searcher searcher = trial.new_searcher();
    for (int round = 0; round < 2; ++round) {
        for (const Game& game : trial.games()) {
            trial.ask(searcher, trial.new_game(game), trial.request_at(1));
            check_last_choices(trial, searcher, game, 2);
        }
    }
}

using TrialBody = std::function<void(StrategyTrial&)>;

TrialBody on_each_game(void (*check)(StrategyTrial&, const Game&)) {
    return [check](StrategyTrial& trial) {
        for (const Game& game : trial.games()) {
            check(trial, game);
        }
    };
}

} // namespace

std::vector<Check> strategy_checks(const Strategy& strategy, const std::vector<Game>& games,
                                   const StrategyCheckSetup& setup) {
    std::vector<Check> checks;
    const auto add = [&](const char* name, const TrialBody& body) {
        checks.push_back({name, [=](const CheckContext& context) {
                              StrategyTrial trial(strategy, games, setup, context);
                              body(trial);
                          }});
    };
    add("plays legal moves", on_each_game(check_whole_games));
    add("answers at every level", on_each_game(check_levels));
    add("keeps to the given moves", on_each_game(check_given_moves));
    if (!strategy.is_external()) {
        add("repeats with the same seed", on_each_game(check_repeats));
    }
    add("stops when asked", on_each_game(check_stops));
    if (strategy.values_moves()) {
        add("values every move in order", on_each_game(check_values));
    }
    add("proves only what is true", on_each_game(check_late_proofs));
    add("can be reused", check_reuse);
    return checks;
}

} // namespace kansosen
