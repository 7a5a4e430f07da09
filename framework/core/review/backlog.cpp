#include "core/review/backlog.hpp"

#include "core/base/logging.hpp"
#include "core/history/aftermath.hpp"

namespace kansosen {

ReviewBacklog::ReviewBacklog(Workspace& workspace, SearchService& searches,
                             std::function<void()> on_reviewed)
    : m_workspace(workspace), m_searches(searches), m_on_reviewed(std::move(on_reviewed)) {}

void ReviewBacklog::start() {
    if (m_current) {
        return;
    }
    m_looking.drop_awaited();
    m_workspace.store().ask(m_looking, &games_awaiting_review,
                            [this](Answer<std::vector<Record>> waiting) {
                                try {
                                    for (const Record& record : waiting.get()) {
                                        if (!m_done.contains(record.id) && begin(record)) {
                                            return;
                                        }
                                    }
                                } catch (const Error& failure) {
                                    // The stats page reports a store that fails.
                                    write_log(KS_LOG_WARNING, failure.what());
                                }
                            });
}

void ReviewBacklog::stop() {
    m_looking.drop_awaited();
    m_current.reset();
}

bool ReviewBacklog::begin(const Record& record) {
    const std::optional<Game> game = m_workspace.plugins().find_game(record.game);
    if (!game) {
        return false;
    }
    try {
        auto review = std::make_unique<LiveReview>(Match(*game, record), m_workspace, m_searches,
                                                   [this] { check_on_current(); });
        review->set_running(true);
        if (review->is_working()) {
            m_current = std::move(review);
            return true;
        }
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, "The game " + record.id + " is not reviewed: " + failure.what());
    }
    m_done.insert(record.id);
    return false;
}

void ReviewBacklog::check_on_current() {
    if (!m_current->is_working()) {
        m_done.insert(m_current->review().match().record().id);
        m_previous = std::move(m_current);
        start();
        m_on_reviewed();
    }
}

} // namespace kansosen
