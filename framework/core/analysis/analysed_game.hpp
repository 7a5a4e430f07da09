// What is known about one game, and what follows from it. It asks nobody: GameAnalysis fills it in.
#pragma once

#include "core/analysis/reasons.hpp"
#include "core/analysis/settling.hpp"
#include "core/board/symmetry.hpp"
#include "core/record/match.hpp"
#include "core/record/variations.hpp"

namespace kansosen {

struct Chances {
    double for_seat_0 = 0.5; // The expected result with best play.
    bool is_proved = false;
};

// What to ask the analyst next.
struct Doubt {
    std::size_t ply = 0;
    std::vector<Move> moves{}; // For a second look. None for the first.
};

// Ply n is the position after n moves, and "the move at ply n" is the one played from it. Plies are
// settled from the last to the first, so that each has the benefit of all that came after it.
// Anything may throw GameFault.
class AnalysedGame {
public:
    explicit AnalysedGame(Match match);

    [[nodiscard]] const Match& match() const { return m_match; }
    [[nodiscard]] const LineOfPlay& line() const { return m_match.line(); }
    [[nodiscard]] const Variations& variations() const { return m_variations; }
    Variations& variations() { return m_variations; }
    void claim(Seat seat) { m_match.claim(seat); }

    // Moves before this ply were dealt and not chosen, so they get no verdict.
    [[nodiscard]] std::size_t first_graded() const { return m_first_graded; }
    void grade_from(std::size_t ply);

    // Changing the source forgets all findings.
    [[nodiscard]] const Source& source() const { return m_source; }
    void use_source(const Source& source);

    [[nodiscard]] const PositionFindings& findings() const { return m_findings; }
    [[nodiscard]] const Findings* findings_at(const Position& position) const;
    void set_findings(const Position& position, Findings findings);
    void add_findings(const PositionFindings& known);

    // None once the review is whole.
    [[nodiscard]] const std::optional<Doubt>& next_doubt() const { return m_doubt; }

    // At that ply of any line from the game's start. None until the analyst has been asked.
    [[nodiscard]] std::optional<GradedMoves> moves_at(const LineOfPlay& line,
                                                      std::size_t ply) const;

    // None until it is known. A move of the game is blamed only once its ply is settled.
    [[nodiscard]] std::optional<Verdict> verdict(const LineOfPlay& line, std::size_t ply) const;
    [[nodiscard]] std::optional<Verdict> verdict(std::size_t ply) const {
        return verdict(line(), ply);
    }
    [[nodiscard]] std::vector<Explanation> reasons(const LineOfPlay& line, std::size_t ply) const;

    // For a puzzle in which this seat chose its side, and took the one that is proved to lose.
    [[nodiscard]] std::optional<Explanation> wrong_choice_of_side(Seat chooser) const;

    [[nodiscard]] std::optional<Chances> chances(std::size_t ply) const;

    // What the position is worth to the side to move. None until it is settled, or if it is over.
    [[nodiscard]] std::optional<MoveValue> outlook(std::size_t ply) const;

    // The plies of a seat's mistakes and blunders in order, or with `nobody` of both seats'.
    [[nodiscard]] std::vector<std::size_t> mistakes(Seat seat) const {
        return plies_where(seat, &Verdict::is_mistake);
    }
    [[nodiscard]] std::vector<std::size_t> plies_to_learn_from(Seat seat) const {
        return plies_where(seat, &Verdict::is_worth_learning);
    }

private:
    struct SettledPly {
        std::optional<GradedMoves> moves{}; // None without a choice.
        std::optional<MoveValue> outlook{}; // None once the game is over.
        Chances chances{};
    };

    [[nodiscard]] std::vector<std::size_t> plies_where(Seat seat,
                                                       bool (Verdict::*holds)() const) const;
    [[nodiscard]] const SettledPly* settled(std::size_t ply) const;
    void settle_anew();
    void settle_on();
    void carry_proofs_forward();
    bool settle_ply(std::size_t ply);
    [[nodiscard]] std::optional<MoveValue> hindsight_at(std::size_t ply) const;
    [[nodiscard]] Chances chances_of(std::size_t ply, const SettledPly& found) const;

    Match m_match;
    Variations m_variations;
    Symmetries m_symmetries;
    double m_all_points;
    std::size_t m_first_graded;
    Source m_source;
    PositionFindings m_findings;
    std::vector<SettledPly> m_settled; // The last ply first.
    std::optional<Doubt> m_doubt;
};

} // namespace kansosen
