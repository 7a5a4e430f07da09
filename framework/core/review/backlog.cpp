#include "core/review/backlog.hpp"

#include "core/base/logging.hpp"
#include "core/history/imported_games.hpp"

namespace kansosen {

ReviewBacklog::ReviewBacklog(Workspace& workspace, SearchService& searches,
                             std::function<void()> on_reviewed)
    : m_workspace(workspace), m_searches(searches), m_on_reviewed(std::move(on_reviewed)) {}

void ReviewBacklog::start() {
    if (m_current) {
        return;
    }
    try {
        for (const Result& result :
             m_workspace.results().list({.mode = KS_MODE_AGAINST_AI}, {0, latest_games})) {
            if (!m_done.contains(result.id) && !ReviewStore(m_workspace).is_concluded(result) &&
                begin(result.id, result.game, result.record)) {
                return;
            }
        }
        for (const ImportedGame& game :
             ImportedGames(m_workspace.results()).latest({0, latest_games})) {
            const Record& record = game.record;
            if (!m_done.contains(record.id) && game.own_seat != nobody && !game.is_practised &&
                begin(record.id, record.game, write_record(record))) {
                return;
            }
        }
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The stats page reports a store that fails.
    }
}

bool ReviewBacklog::begin(const std::string& id, const std::string& game_id,
                          const std::string& record) {
    const std::optional<Game> game = m_workspace.plugins().find_game(game_id);
    if (!game) {
        return false;
    }
    try {
        auto review = std::make_unique<LiveReview>(Match(*game, read_record(record)), m_workspace,
                                                   m_searches, [this] { check_on_current(); });
        review->set_running(true);
        if (review->is_thinking()) {
            m_current = std::move(review);
            return true;
        }
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, "The game " + id + " is not reviewed: " + failure.what());
    }
    m_done.insert(id);
    return false;
}

void ReviewBacklog::check_on_current() {
    if (!m_current->is_thinking()) {
        m_done.insert(m_current->review().match().record().id);
        m_previous = std::move(m_current);
        start();
        m_on_reviewed();
    }
}

} // namespace kansosen
