// A review being filled in by the game's analyst, from the last move backward, and kept.
#pragma once

#include "core/history/review_store.hpp"
#include "core/search/search_service.hpp"

namespace kansosen {

// Asks the game's analyst about the end of the line. `on_end` gets the values, or why there are
// none. Throws Error if no analyst plays the game.
using OnValues = std::function<void(MoveValues values, const std::string& error)>;
[[nodiscard]] SearchTicket ask_for_values(const Workspace& workspace, SearchService& searches,
                                          const LineOfPlay& line, Urgency urgency, bool in_depth,
                                          OnValues on_end);

class LiveReview {
public:
    // Starts paused, from what is stored and the record's variations. `on_change` never runs from
    // within a call to this.
    LiveReview(Match match, Workspace& workspace, SearchService& searches,
               std::function<void()> on_change);
    LiveReview(const LiveReview&) = delete;
    LiveReview& operator=(const LiveReview&) = delete;
    ~LiveReview();

    [[nodiscard]] const Review& review() const { return m_review; }
    [[nodiscard]] bool is_complete() const { return m_missing.empty(); }
    [[nodiscard]] bool is_thinking() const { return m_ticket != nullptr; }
    [[nodiscard]] bool is_looking_deeper() const { return m_wanted && m_wants_depth; }
    [[nodiscard]] double share_done() const;

    // Why the analysis has stopped. What it had found is kept, and retry() goes on from there.
    [[nodiscard]] const std::string& error() const { return m_error; }
    void retry();

    void set_running(bool running);

    // The end of this line is on screen, so it is valued next. `in_depth` replaces its values with
    // those of a longer search.
    void look_at(const LineOfPlay& line, bool in_depth = false);

    // As in Variations, and saved.
    LineOfPlay follow(const LineOfPlay& start);
    void remove_variation(std::size_t index);

    // For an import: the side that was the player's, or `nobody`. Its mistakes join their practice
    // once the review is whole, in place of those of a side claimed before.
    void claim(Seat seat);

private:
    void add_variations_of_record();
    void go_on();
    void receive(const Position& position, std::size_t ply, MoveValues values,
                 const std::string& error);
    void strike_off(std::size_t ply);
    void save();
    void with_store(const std::function<void()>& work);

    Workspace& m_workspace;
    SearchService& m_searches;
    std::function<void()> m_on_change;
    ReviewStore m_store;
    Review m_review;
    std::vector<std::size_t> m_missing;
    std::optional<LineOfPlay> m_wanted;
    bool m_wants_depth = false;
    bool m_is_running = false;
    bool m_has_unsaved_values = false;
    bool m_has_complained = false;
    std::string m_error;
    SearchTicket m_ticket;
};

} // namespace kansosen
