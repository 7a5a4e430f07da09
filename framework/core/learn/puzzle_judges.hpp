// The AIs that puzzles are made with. Nothing that the user has chosen or set has a say, so that a
// seed gives everyone the same puzzle.
#pragma once

#include "core/analysis/analysis.hpp"

namespace kansosen {

[[nodiscard]] inline bool is_proved_win(const MoveValue& value) {
    return is_proved(value) && value.verdict == KS_WIN;
}

// Cheap to copy. The owner's thread only. No listener runs from within a call.
class PuzzleJudges {
public:
    enum class Care { finding, judging };

    // Throws Error if no installed AI can prove, or none plays the game at several levels.
    PuzzleJudges(const Game& game, const PluginChoices& choices, SearchService& searches);

    [[nodiscard]] const Game& game() const { return m_game; }

    // Values every move at the end of the line, and proves what a fixed amount of work can.
    [[nodiscard]] SearchTicket prove(const LineOfPlay& line, Care care,
                                     Analysis::Listener listener) const;

    // The move of a level from 1 to 10, as the first value.
    [[nodiscard]] SearchTicket choose(const LineOfPlay& line, std::uint32_t level,
                                      std::uint64_t seed, Analysis::Listener listener) const;

    // An AI may get to know a game against the clock when it plays by level. Asking this first has
    // it do so by work alone.
    [[nodiscard]] SearchTicket prepare(const LineOfPlay& line, Analysis::Listener listener) const;

private:
    [[nodiscard]] SearchTicket ask_player(const LineOfPlay& line, Request request,
                                          Analysis::Listener listener) const;

    Game m_game;
    SearchService& m_searches;
    Strategy m_player;
    Analysis m_finding;
    Analysis m_judging;
};

} // namespace kansosen
