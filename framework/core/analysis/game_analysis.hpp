// Has a whole game valued, from the last move backward, and the position on screen before any
// other.
#pragma once

#include "core/analysis/analysed_game.hpp"
#include "core/analysis/analysis.hpp"

namespace kansosen {

class GameAnalysis {
public:
    // Starts paused. `on_answer` runs after each search, and never from within a call to this.
    GameAnalysis(Match match, Analysis analysis, std::function<void()> on_answer);
    GameAnalysis(const GameAnalysis&) = delete;
    GameAnalysis& operator=(const GameAnalysis&) = delete;
    GameAnalysis(GameAnalysis&&) = delete;
    GameAnalysis& operator=(GameAnalysis&&) = delete;
    ~GameAnalysis() = default;

    [[nodiscard]] const AnalysedGame& game() const { return m_game; }
    Variations& variations() { return m_game.variations(); }
    void claim(Seat seat) { m_game.claim(seat); }
    void grade_from(std::size_t ply);

    // What was found earlier need not be asked for, unless today's analyst or its work is another.
    // Only before it first runs.
    void adopt(const Source& source, const PositionFindings& known,
               std::optional<std::size_t> first_graded);

    [[nodiscard]] bool is_complete() const { return !m_game.next_doubt(); }
    [[nodiscard]] bool is_thinking() const { return m_ticket != nullptr; }
    [[nodiscard]] double share_done() const;

    // The ply of the game whose turn it is to be valued. Only while it is not complete.
    [[nodiscard]] std::size_t next_ply() const { return m_game.next_doubt().value().ply; }

    // Why it has stopped. What it had found is kept, and retry() goes on from there.
    [[nodiscard]] const std::string& error() const { return m_error; }
    void retry();

    void set_running(bool running);

    // The end of this line is on screen, so it is valued next.
    void look_at(const LineOfPlay& line);

    // What a longer search has found. The verdicts that hang on it are settled again.
    void improve(const Position& position, Findings findings);

private:
    [[nodiscard]] bool is_current(const Source& source) const;
    void go_on();
    void ask(const LineOfPlay& line, const std::vector<Move>& doubts);
    void receive(const Position& position, Findings found, const std::string& error);

    Analysis m_analysis;
    std::function<void()> m_on_answer;
    AnalysedGame m_game;
    std::optional<LineOfPlay> m_wanted;
    bool m_is_running = false;
    std::string m_error;
    SearchTicket m_ticket;
};

} // namespace kansosen
