// Analysis of one position that goes on until it is stopped, or every move is proved.
#pragma once

#include "core/analysis/game_analysis.hpp"

#include <chrono>

namespace kansosen {

enum class StudyMode {
    off,
    refining, // Rounds of growing length value every move. It follows the position on screen.
    solving   // The best move is solved, and then each other move. It ends with its position.
};

// Of the search that is under way, or was last.
struct StudyProgress {
    std::uint32_t depth = 0;
    std::uint32_t certainty = 0; // As in ks_report.
    double nodes_per_second = 0;
    std::optional<MoveValue> solution{}; // A move that is proved to be best.
};

// It starts from the review's values, and hands back better ones after each search and when it is
// paused. Between two searches the review settles whatever hangs on them.
class DeepAnalysis {
public:
    // `on_report` runs as values improve, and `on_end` after each search. Neither runs from within
    // a call to this.
    DeepAnalysis(GameAnalysis& review, Analysis analysis, std::function<void()> on_report,
                 std::function<void()> on_end);
    DeepAnalysis(const DeepAnalysis&) = delete;
    DeepAnalysis& operator=(const DeepAnalysis&) = delete;
    DeepAnalysis(DeepAnalysis&&) = delete;
    DeepAnalysis& operator=(DeepAnalysis&&) = delete;
    ~DeepAnalysis() = default;

    [[nodiscard]] StudyMode mode() const { return m_mode; }
    [[nodiscard]] bool is_thinking() const { return m_ticket != nullptr; }
    [[nodiscard]] bool can_solve() const {
        return m_analysis.solves(m_review.game().line().game());
    }
    [[nodiscard]] const StudyProgress& progress() const { return m_progress; }
    [[nodiscard]] const std::string& error() const { return m_error; }

    // Best first. Empty unless a search is under way: the review has them then.
    [[nodiscard]] const MoveValues& values() const { return m_found.first_look; }

    // Each of these pauses it first.
    void set_mode(StudyMode mode);
    void look_at(const LineOfPlay& line);
    void pause();

    // Starts the next search, if there is one and the review has nothing to ask.
    void go_on();

    // How often it has given the review better values.
    [[nodiscard]] std::size_t improvements() const { return m_improvements; }

private:
    [[nodiscard]] std::optional<Request> next_work(const MoveValues& values) const;
    void hand_over(Findings found);
    void receive(const Request& work, const Valuation& found);
    void conclude(const Request& work, const Valuation& found);

    GameAnalysis& m_review;
    Analysis m_analysis;
    std::function<void()> m_on_report;
    std::function<void()> m_on_end;
    StudyMode m_mode = StudyMode::off;
    std::optional<LineOfPlay> m_line;
    Findings m_found;
    StudyProgress m_progress;
    int m_rounds_done = 0;
    std::vector<Move> m_moves_tried; // By Solve, which asks about each only once.
    std::chrono::steady_clock::time_point m_search_start;
    std::size_t m_improvements = 0;
    std::string m_error;
    SearchTicket m_ticket;
};

} // namespace kansosen
