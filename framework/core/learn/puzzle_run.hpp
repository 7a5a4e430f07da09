// One puzzle being played out to the end of the game. Only a proof refuses a move: one that the
// prover cannot settle is played on.
#pragma once

#include "core/history/practice_deck.hpp"
#include "core/learn/puzzle_finder.hpp"

namespace kansosen {

// Calls throw Error if a plugin fails, and do nothing when they are not possible now.
class PuzzleRun {
public:
    enum class Stage { asking, judging, replying, refused, solved, broken };

    // `on_change` runs when the prover has answered, and never from within a call to this.
    PuzzleRun(PuzzleJudges judges, WinPuzzle puzzle, std::function<void()> on_change);
    PuzzleRun(const PuzzleRun&) = delete;
    PuzzleRun& operator=(const PuzzleRun&) = delete;
    PuzzleRun(PuzzleRun&&) = delete;
    PuzzleRun& operator=(PuzzleRun&&) = delete;
    ~PuzzleRun() = default;

    [[nodiscard]] const WinPuzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] Seat solver() const { return m_puzzle.position().to_move(); }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] const LineOfPlay& line() const { return m_line; } // To what is on the board.
    [[nodiscard]] bool has_begun() const { return m_line.length() > m_puzzle.lead_up.length(); }
    [[nodiscard]] bool has_failed() const { return m_has_failed; }
    [[nodiscard]] bool is_win_proved() const { return m_is_win_proved; } // After the last move.
    [[nodiscard]] const std::string& error() const { return m_error; }

    // Of a refused move: whether the opponent can now force a win, and not only a draw.
    [[nodiscard]] bool is_lost() const { return m_is_lost; }
    // Or whether all that is known is that it cannot win within the puzzle's limit.
    [[nodiscard]] bool is_too_slow() const { return m_is_too_slow; }

    // For the first refused move, with neither a due time nor a source.
    [[nodiscard]] const std::optional<PracticeCard>& card() const { return m_card; }

    void play(Move move);

    // A reply or a forced move waits here, so that the owner can set the pace.
    [[nodiscard]] bool has_pending() const { return m_pending.has_value(); }
    void play_pending();

    // Both go back to the last position that was proved to be won.
    void try_again();
    void show_answers();
    [[nodiscard]] const std::vector<Move>& shown_answers() const { return m_shown; }

private:
    void go_on();
    void receive(const Valuation& found);
    void judge();
    void refuse(bool is_lost);

    PuzzleJudges m_judges;
    WinPuzzle m_puzzle;
    std::function<void()> m_on_change;
    LineOfPlay m_line;
    MoveValues m_values; // Where the solver chooses, or has just chosen. Empty until they come.
    std::size_t m_won_ply;
    MoveValues m_won_values;
    std::optional<Move> m_pending;
    std::vector<Move> m_shown;
    std::optional<PracticeCard> m_card;
    Stage m_stage = Stage::asking;
    bool m_has_failed = false;
    bool m_is_lost = false;
    bool m_is_too_slow = false;
    bool m_is_win_proved = true;
    std::string m_error;
    SearchTicket m_ticket;
};

} // namespace kansosen
