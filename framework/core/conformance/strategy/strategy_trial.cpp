#include "core/conformance/strategy/strategy_trial.hpp"

#include "core/base/unicode.hpp"
#include "core/conformance/shell_word.hpp"

#include <atomic>

namespace kansosen {
namespace {

std::string with_replaced(std::string_view text, char from, std::string_view to) {
    std::string result;
    for (const char character : text) {
        result += character == from ? to : std::string_view(&character, 1);
    }
    return result;
}

} // namespace

void Situation::play(Move move) {
    if (history.size() >= KS_MAX_PLIES) {
        throw GameFault(game.table(), "did not end within 4096 moves");
    }
    history.push_back(position.move_text(move));
    position.play(move);
}

StrategyTrial::StrategyTrial(const Strategy& strategy, const std::vector<Game>& games,
                             StrategyCheckSetup setup, CheckContext context)
    : m_strategy(strategy), m_setup(std::move(setup)), m_context(std::move(context)),
      m_random(m_context.seed) {
    std::ranges::copy_if(games, std::back_inserter(m_games),
                         [&](const Game& game) { return strategy.plays(game); });
    if (m_games.empty()) {
        throw StrategyFault(strategy, "plays none of the installed games, so it cannot be checked. "
                                      "Install its game, with the rules version that it names");
    }
}

Searcher StrategyTrial::new_searcher() const {
    if (m_context.on_step) {
        m_context.on_step(Text("Starting the AI \"{1}\"", m_strategy.id()).english());
    }
    return Searcher(m_strategy, m_setup.options);
}

Situation StrategyTrial::new_game(const Game& game) {
    const Position start = game.set_up({}, m_random.next());
    return {.game = game, .position = start, .start = start.text()};
}

std::vector<Situation> StrategyTrial::random_game(const Game& game) {
    std::vector<Situation> situations;
    for (Situation situation = new_game(game); !situation.position.is_over();) {
        const std::vector<Move> moves = situation.position.legal_moves();
        if (moves.empty()) {
            throw GameFault(game.table(), "has no legal move in a game that is not over");
        }
        situations.push_back(situation);
        situation.play(m_random.pick(moves));
    }
    return situations;
}

std::vector<Situation> StrategyTrial::choices(const Game& game) {
    std::vector<Situation> situations = random_game(game);
    std::erase_if(situations, [](const Situation& situation) {
        return situation.position.legal_moves().size() < 2;
    });
    return situations;
}

std::vector<Situation> StrategyTrial::some_choices(const Game& game, std::size_t count) {
    std::vector<Situation> situations = choices(game);
    m_random.shuffle(situations);
    situations.erase(situations.begin() + std::min(count, situations.size()), situations.end());
    return situations;
}

Request StrategyTrial::request_at(std::uint32_t level, ks_goal goal) {
    constexpr std::size_t seeds = 1'000'000; // Short enough to type.
    return {.goal = goal, .level = level, .seed = m_random.below(seeds), .threads = 1};
}

Report StrategyTrial::ask(Searcher& searcher, const Situation& situation, Request request,
                          const SearchCallbacks& callbacks) {
    request.start = situation.start;
    request.history = situation.history;
    announce(situation, request);

    const std::chrono::milliseconds allowed(
        request.time_ms != 0 ? request.time_ms : m_strategy.time_cap_ms(request.level));
    const Clock::time_point deadline = Clock::now() + allowed + patience();
    std::atomic<bool> is_overdue = false;
    const auto should_stop = [&] {
        if (callbacks.should_stop && callbacks.should_stop()) {
            return true;
        }
        is_overdue = Clock::now() > deadline;
        return is_overdue.load();
    };
    Report report;
    try {
        report = searcher.search(situation.game, situation.position, request,
                                 {.should_stop = should_stop, .on_report = callbacks.on_report});
    } catch (const Error& failure) {
        throw Error(Text("{1}. To reproduce: {2}", failure.cause(), m_step));
    }
    require(!is_overdue, Text("was still thinking {1} ms after its time limit of {2} ms",
                              patience().count(), allowed.count()));
    return report;
}

void StrategyTrial::require(bool condition, const Text& fault) const {
    if (!condition) {
        throw StrategyFault(m_strategy, Text("{1}. To reproduce: {2}", fault, m_step));
    }
}

std::string StrategyTrial::command_for(const Situation& situation, const Request& request) const {
    std::vector<std::string> settings{"threads=" + std::to_string(request.threads)};
    if (request.level != 0) {
        settings.push_back("level=" + std::to_string(request.level));
    }
    if (request.time_ms != 0) {
        settings.push_back("time-ms=" + std::to_string(request.time_ms));
    }
    for (const auto& [key, value] : m_setup.options) {
        settings.push_back(key + "=" + with_replaced(value, ',', "\\,"));
    }
    return "kansosen-cli analyse " + situation.game.id() +
           " --position=" + shell_word(situation.position.text()) + " --ai " +
           shell_word(m_strategy.id() + ":" + join(settings, ",")) +
           (request.exact ? " --exact" : "") + (request.goal == KS_GOAL_BEST_MOVE ? " --best" : "");
}

void StrategyTrial::announce(const Situation& situation, const Request& request) {
    std::vector<std::string> moves;
    for (const Move move : request.moves) {
        moves.push_back(situation.position.move_text(move));
    }
    const std::string command = command_for(situation, request);
    m_step = moves.empty() ? Text("{1} (with seed {2})", command, request.seed)
                           : Text("{1} (with seed {2}, and asked only about {3})", command,
                                  request.seed, join(moves, " "));
    if (m_context.on_step) {
        m_context.on_step(m_step.english());
    }
}

} // namespace kansosen
