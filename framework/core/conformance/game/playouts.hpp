// The random games that the checks look at, and how a fault in one is reported.
#pragma once

#include "core/conformance/check.hpp"
#include "core/plugins/game.hpp"

namespace kansosen::game_conformance {

// How a position arose.
struct Route {
    OptionValues options{};
    std::uint64_t seed = 0;
    std::string start{}; // Empty until set-up has succeeded.
    std::vector<std::string> moves{};
};

// Sentences that tell the plugin's author how to get there.
std::string directions(const Game& game, const Route& route);

using Visit = std::function<void(const Position&, const Route&)>;

// Visits each position of random games, first to last, until it has seen about `positions`. The
// games use the default options, then each choice, flag value and end of an integer range in turn.
// A game is cut off after KS_MAX_PLIES. Whatever is thrown gains directions to where it happened.
void visit_random_games(const Game& game, const CheckContext& context, std::size_t positions,
                        const Visit& visit);

// All that the rules say about a position, on one line, for comparing two that should be alike.
std::string facts_of(const Position& position);

template <class... Arguments>
void expect(bool condition, const char* fault, const Arguments&... arguments) {
    if (!condition) {
        throw Error(Text(fault, arguments...));
    }
}

} // namespace kansosen::game_conformance
