// Reviews the games that history has waiting, so that every game adds to practice and progress, and
// its review is ready when the player asks for it.
#pragma once

#include "core/review/live_review.hpp"

#include <set>

namespace kansosen {

class ReviewBacklog {
public:
    // `on_reviewed` runs after each game, and never from within a call to this object.
    ReviewBacklog(Workspace& workspace, SearchService& searches, std::function<void()> on_reviewed);

    // Looks for work. A game whose review fails is logged, and not tried again by this object.
    void start();

    // Keeps what it has, so a review of the same game may be opened afterwards.
    void stop();

    [[nodiscard]] bool is_working() const { return m_current || m_looking.is_waiting(); }

private:
    bool begin(const Record& record);
    void check_on_current();

    Workspace& m_workspace;
    SearchService& m_searches;
    std::function<void()> m_on_reviewed;
    std::set<std::string> m_done;
    std::unique_ptr<LiveReview> m_current;
    std::unique_ptr<LiveReview> m_previous; // Outlives the callback in which it finished.
    Recipient m_looking;
};

} // namespace kansosen
