// What the checks of an AI share: positions to ask about, and failures that can be reproduced.
#pragma once

#include "core/conformance/strategy/strategy_checks.hpp"
#include "core/plugins/searcher.hpp"

namespace kansosen {

// A position, and how it arose.
struct Situation {
    Game game;
    Position position;
    std::string start;
    std::vector<std::string> history{};

    void play(Move move);
};

// One run of one check.
class StrategyTrial {
public:
    using Clock = std::chrono::steady_clock;

    // Throws Error if the AI plays none of the games.
    StrategyTrial(const Strategy& strategy, const std::vector<Game>& games,
                  StrategyCheckSetup setup, CheckContext context);

    [[nodiscard]] const Strategy& strategy() const { return m_strategy; }
    [[nodiscard]] const std::vector<Game>& games() const { return m_games; } // That the AI plays.
    [[nodiscard]] std::chrono::milliseconds patience() const { return m_setup.patience; }
    Random& random() { return m_random; }

    [[nodiscard]] Searcher new_searcher() const;

    Situation new_game(const Game& game);

    // Every position of a random game, but the last.
    std::vector<Situation> random_game(const Game& game);

    // The positions of a random game that offer a choice of moves.
    std::vector<Situation> choices(const Game& game);

    // Up to `count` of those, drawn at random.
    std::vector<Situation> some_choices(const Game& game, std::size_t count);

    // For one thread, with a new seed.
    Request request_at(std::uint32_t level, ks_goal goal = KS_GOAL_BEST_MOVE);

    // Fails if the AI breaks the ABI's rules or takes far too long. The answer has a move unless
    // `callbacks` stopped the search.
    Report ask(Searcher& searcher, const Situation& situation, Request request,
               const SearchCallbacks& callbacks = {});

    // Throws Error unless the condition holds, adding how to repeat the last ask().
    void require(bool condition, const Text& fault) const;

private:
    [[nodiscard]] std::string command_for(const Situation& situation, const Request& request) const;
    void announce(const Situation& situation, const Request& request);

    Strategy m_strategy;
    std::vector<Game> m_games;
    StrategyCheckSetup m_setup;
    CheckContext m_context;
    Random m_random;
    Text m_step;
};

} // namespace kansosen
