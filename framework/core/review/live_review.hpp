// A game's review while it is open: what is stored is loaded, the rest is analysed, and all is
// kept.
#pragma once

#include "core/analysis/deep_analysis.hpp"
#include "core/history/review_store.hpp"
#include "core/workspace/workspace.hpp"

namespace kansosen {

// A review goes on without its store.
class LiveReview {
public:
    // Starts paused, with the record's variations and comments. `on_change` never runs from within
    // a call to this, and nor does `on_study`, which tells of a deep analysis's values.
    LiveReview(
        Match match, Workspace& workspace, SearchService& searches, std::function<void()> on_change,
        std::function<void()> on_study = [] {});
    LiveReview(const LiveReview&) = delete;
    LiveReview& operator=(const LiveReview&) = delete;
    ~LiveReview();

    [[nodiscard]] const AnalysedGame& review() const { return m_analysis.game(); }
    [[nodiscard]] const GameAnalysis& analysis() const { return m_analysis; }
    [[nodiscard]] const DeepAnalysis& study() const { return m_study; }

    // Whether the store or the analyst has yet to answer.
    [[nodiscard]] bool is_working() const {
        return m_loading.is_waiting() || m_analysis.is_thinking() || m_study.is_thinking();
    }

    // As in GameAnalysis.
    void retry();
    void set_running(bool running);
    void look_at(const LineOfPlay& line);

    // Of the position last looked at. What it finds is saved with the review.
    void set_study_mode(StudyMode mode);

    // As in Variations, and saved.
    LineOfPlay follow(const LineOfPlay& start);
    void remove_variation(std::size_t index);
    void promote_variation(std::size_t index);

    // Not while loading, or it might replace a comment that the player has not seen. A game that
    // would be kept nowhere else joins the imported ones, so that its notes can be found again.
    [[nodiscard]] bool is_loading() const { return m_loading.is_waiting(); }
    void set_comment(const LineOfPlay& line, const std::string& text);

    // For a study: keeps it with that variation as its main line, and gives it to be opened anew.
    Match make_main_line(std::size_t index);

    // As in AnalysedGame, and saved.
    void grade_from(std::size_t ply);

    // For an import: the side that was the player's, or `nobody`. Its mistakes join their practice
    // once the review is whole, in place of those of a side claimed before.
    void claim(Seat seat);

private:
    void load();
    void adopt(const StoredReview& stored);
    void add_variations_of_record();
    void add_comments(const Comments& comments);
    void keep_game(const Match& match);
    void hear_analyst();
    void carry_on();
    void save_if_idle();
    void conclude_if_whole();
    void with_store(std::function<void(OpenStore&, const Match&)> work);

    Workspace& m_workspace;
    std::function<void()> m_on_change = [] {};
    GameAnalysis m_analysis;
    DeepAnalysis m_study;
    std::shared_ptr<Complaint> m_cannot_save; // Used on the store's thread.
    bool m_is_running = false;
    bool m_is_loaded = false; // Until then, values that are stored must not be replaced.
    bool m_has_unsaved_values = false;
    std::size_t m_improvements_seen = 0;
    Recipient m_loading;
};

} // namespace kansosen
