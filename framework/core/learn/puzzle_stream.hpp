// Puzzles one after another, each found while the one before is being solved.
#pragma once

#include "core/learn/puzzle_finder.hpp"

#include <deque>

namespace kansosen {

// What a puzzle of that difficulty is rated: about as the weakest level that solves it.
double puzzle_rating(int difficulty);

class PuzzleStream {
public:
    // `rating` gives the player's at the time. `on_change` runs when a search ends, and never from
    // within a call to this.
    PuzzleStream(PuzzleJudges judges, std::uint64_t seed, std::function<double()> rating,
                 std::function<void()> on_change);

    // Starts or resumes the search for the next ones. Throws Error if the game cannot be set up.
    void prepare();

    // Of those that are ready, the nearest to the player's rating. It prepares another.
    std::optional<WinPuzzle> take();

    // Whether the last search found nothing. Then only prepare() starts another.
    [[nodiscard]] bool is_dry() const { return m_is_dry; }
    [[nodiscard]] const std::string& error() const { return m_error; }

private:
    void receive(std::optional<WinPuzzle> found, const std::string& error);

    PuzzleFinder m_finder;
    Random m_random;
    std::function<double()> m_rating;
    std::function<void()> m_on_change;
    std::deque<WinPuzzle> m_ready;
    std::set<std::string> m_seen;
    bool m_is_dry = false;
    std::string m_error;
};

} // namespace kansosen
