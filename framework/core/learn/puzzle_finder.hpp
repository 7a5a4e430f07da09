// Finds a position in which few moves win, and every other is proved to fail. It has two middle
// levels play a game, and walks back from its end. docs/learning.md has the rules.
#pragma once

#include "core/learn/puzzle_judges.hpp"
#include "core/learn/win_puzzle.hpp"

#include <kansosen/sdk/random.hpp>

#include <set>

namespace kansosen {

struct PuzzleWish {
    std::uint64_t seed = 0;
    int difficulty = 1;
    bool insists = false;
    int patience = 24; // Unless it insists, the nearest puzzle does after so many positions.
    OptionValues options{};
    std::set<std::string> seen{}; // The texts of positions that are not wanted.
};

// For a date such as "2026-12-25".
PuzzleWish daily_wish(const Game& game, std::string_view date);

// All its limits count work, so the same wish always gives the same puzzle.
class PuzzleFinder {
public:
    // Without a puzzle or an error, the work ran out.
    using Listener = std::function<void(std::optional<WinPuzzle>, const std::string& error)>;

    explicit PuzzleFinder(PuzzleJudges judges) : m_judges(std::move(judges)) {}
    PuzzleFinder(const PuzzleFinder&) = delete;
    PuzzleFinder& operator=(const PuzzleFinder&) = delete;
    PuzzleFinder(PuzzleFinder&&) = delete;
    PuzzleFinder& operator=(PuzzleFinder&&) = delete;
    ~PuzzleFinder() = default;

    // In place of any earlier search. The listener never runs from within the call, and may call
    // this again. Throws Error if the game cannot be set up.
    void find(PuzzleWish wish, Listener listener);
    [[nodiscard]] bool is_searching() const { return m_ticket != nullptr; }

private:
    using Step = void (PuzzleFinder::*)(const MoveValues&);

    // The game in hand, which grows to its end and then shrinks.
    struct Walk {
        LineOfPlay line;
        int positions_left = 0;
        int unproved = 0;      // In a row.
        bool is_aside = false; // The last move was not the game's.
    };

    struct Candidate {
        WinPuzzle puzzle;
        LineOfPlay played; // From the game's start, through as much of the solution as is known.
        int tries_passed = 0;
    };

    Analysis::Listener then(Step step);
    void begin_game();
    void play_on(const MoveValues& prepared);
    void take_move(const MoveValues& chosen);
    void step_back();
    void consider(const MoveValues& values);
    void consider_limit(const MoveValues& values);
    bool try_last_threat(const MoveValues& values);
    void try_level();
    void take_try(const MoveValues& chosen);
    void extend_solution(const MoveValues& values);
    [[nodiscard]] bool is_wanted(const WinPuzzle& puzzle) const;
    [[nodiscard]] int distance(const WinPuzzle& puzzle) const;
    [[nodiscard]] bool is_done() const;
    void finish(const std::string& error);

    PuzzleJudges m_judges;
    PuzzleWish m_wish;
    Listener m_listener;
    Random m_random{0};
    int m_work = 0;
    std::optional<Walk> m_walk;
    std::optional<Candidate> m_candidate;
    std::optional<WinPuzzle> m_best;
    SearchTicket m_ticket;
};

} // namespace kansosen
