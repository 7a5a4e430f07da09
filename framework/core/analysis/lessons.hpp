// The few things that a player should take from a game.
#pragma once

#include "core/analysis/analysed_game.hpp"

namespace kansosen {

inline constexpr std::size_t most_lessons = 3;

struct Lesson {
    enum class Link { none, same_move, same_kind, choice_of_side };

    std::size_t ply = 0;              // Where it shows best.
    std::vector<std::size_t> plies{}; // Every move that it covers, in order.
    Link link = Link::none;           // What those have in common.
    double cost = 0;                  // Of the worst of them.
    std::optional<Explanation> reason{};
};

// The most costly first. Inaccuracies fill the places that mistakes leave, because in a lost game
// even ignoring a threat is no more than that. May throw GameFault.
std::vector<Lesson> lessons_for(const AnalysedGame& review, Seat seat);

// How many of the seat's mistakes have each code as their most telling reason.
using MistakeKinds = std::map<std::string, int, std::less<>>;
MistakeKinds kinds_of_mistakes(const AnalysedGame& review, Seat seat);

} // namespace kansosen
