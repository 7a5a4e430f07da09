// What is known about one game, and what follows from it. It asks nobody: GameAnalysis fills it in.
#pragma once

#include "core/analysis/reasons.hpp"
#include "core/record/match.hpp"
#include "core/record/variations.hpp"

namespace kansosen {

// By the position's text, so they serve variations, and a game that has gone on since.
using PositionValues = std::map<std::string, MoveValues>;

struct Chances {
    double for_seat_0 = 0.5; // The expected result with best play.
    bool is_proved = false;
};

inline constexpr std::size_t game_phases = 3;

// One seat's play, over the moves that have been graded.
struct Performance {
    double accuracy = 100;
    std::array<int, 6> grade_counts{};
    // In the opening, the middle game and the endgame.
    std::array<int, game_phases> phase_moves{};
    std::array<double, game_phases> phase_chances_lost{};

    [[nodiscard]] int count(Grade grade) const {
        return grade_counts.at(static_cast<std::size_t>(grade));
    }
};

// Ply n is the position after n moves, and "the move at ply n" is the one played from it.
class AnalysedGame {
public:
    explicit AnalysedGame(Match match) : m_match(std::move(match)), m_variations(m_match.line()) {}

    [[nodiscard]] const Match& match() const { return m_match; }
    [[nodiscard]] const LineOfPlay& line() const { return m_match.line(); }
    [[nodiscard]] const Variations& variations() const { return m_variations; }
    Variations& variations() { return m_variations; }
    void claim(Seat seat) { m_match.claim(seat); }

    [[nodiscard]] const PositionValues& values() const { return m_values; }
    [[nodiscard]] const MoveValues* values_at(const Position& position) const;
    void set_values(const Position& position, MoveValues values);
    void add_values(const PositionValues& known) { m_values.insert(known.begin(), known.end()); }

    // The plies of the game that offer a choice and have no values yet, last first.
    [[nodiscard]] std::vector<std::size_t> missing() const;

    // For the move at that ply of any line from the game's start. None until it is known.
    [[nodiscard]] std::optional<Verdict> verdict(const LineOfPlay& line, std::size_t ply) const;
    [[nodiscard]] std::optional<Verdict> verdict(std::size_t ply) const {
        return verdict(line(), ply);
    }
    [[nodiscard]] std::vector<Explanation> reasons(const LineOfPlay& line, std::size_t ply) const;

    [[nodiscard]] std::optional<Chances> chances(std::size_t ply) const;
    [[nodiscard]] Performance performance(Seat seat) const;

    // The plies of a seat's mistakes and blunders in order, or with `nobody` of both seats'.
    [[nodiscard]] std::vector<std::size_t> mistakes(Seat seat) const;

private:
    [[nodiscard]] std::optional<Explanation> side_reason(const LineOfPlay& line,
                                                         std::size_t ply) const;

    Match m_match;
    Variations m_variations;
    PositionValues m_values;
};

} // namespace kansosen
