// AIs that play each other on this thread, with the processor time of each kept apart.
#pragma once

#include "core/plugins/searcher.hpp"
#include "core/workspace/workspace.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen {

// One instance of an AI, which keeps its tables from game to game.
class Contestant {
public:
    // At its default level if none is given. Throws Error if it cannot play as asked.
    Contestant(const Workspace& workspace, const Game& game, const AiSpec& spec);

    [[nodiscard]] const AiSpec& spec() const { return m_spec; }

    // Spent choosing moves, child processes included.
    [[nodiscard]] double cpu_seconds() const { return m_cpu_seconds; }

    // For the end of the line, where the game is not over. Throws StrategyFault.
    Move choose(const LineOfPlay& line, std::uint64_t seed);

private:
    Move search(const LineOfPlay& line, Request request);

    AiSpec m_spec;
    Searcher m_searcher;
    bool m_is_loaded = false;
    double m_cpu_seconds = 0;
};

// Plays the game to its end. A move that is the only one is played without asking.
void play_out(LineOfPlay& line, const std::array<Contestant*, 2>& seats, Random& random);

} // namespace kansosen
