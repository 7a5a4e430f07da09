// One instance of a strategy, called on this thread, with every answer checked.
#pragma once

#include "core/plugins/strategy.hpp"

#include <functional>

namespace kansosen {

// Thrown when a strategy fails or breaks the ABI's rules.
class StrategyFault : public Error {
public:
    StrategyFault(const Strategy& strategy, const Text& fault)
        : Error(Text("The AI \"{1}\" {2}", strategy.id(), fault)) {}
};

// Both are optional, and may be called on the strategy's own threads.
struct SearchCallbacks {
    std::function<bool()> should_stop{};
    std::function<void(const Report&)> on_report{};
};

// Throws InvalidInput if the strategy does not offer what is asked.
void check_request(const Strategy& strategy, const Game& game, const Request& request);

class Searcher {
public:
    // Options that are left out take their defaults.
    explicit Searcher(Strategy strategy, const OptionValues& options = {});

    [[nodiscard]] const Strategy& strategy() const { return m_strategy; }

    // Blocks. The answer has no values only if the search was stopped before its first report. An
    // empty `request.start` stands for the position itself. Throws StrategyFault.
    Report search(const Game& game, const Position& position, const Request& request,
                  const SearchCallbacks& callbacks = {});

private:
    Strategy m_strategy;
    std::unique_ptr<ks_searcher, void (*)(ks_searcher*)> m_handle;
};

} // namespace kansosen
