#include "gui/sharing/sharing_controller.hpp"

#include "core/base/identity.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

SharingController::SharingController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_outbox(services.workspace) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &SharingController::upload);
}

// Nobody asked for this work just now, so a failure is shown in its place and not as a notice.
template <class Work> void SharingController::withStore(Work work) {
    try {
        work();
    } catch (const std::exception& failure) {
        m_trouble = qt(message_of(failure));
    }
    emit changed();
}

QString SharingController::server() const {
    return qt(m_outbox.server());
}

QString SharingController::turnOn(const QString& address) {
    try {
        m_outbox.turn_on(address.toStdString(), now_ms());
    } catch (const std::exception& failure) {
        return qt(message_of(failure));
    }
    restart();
    return {};
}

void SharingController::turnOff() {
    m_services.attempt([this] { m_outbox.turn_off(); });
    restart();
}

void SharingController::retry() {
    m_pause.stop();
    upload();
    fetchTotals();
}

void SharingController::upload() {
    if (m_isUploading || m_pause.isActive() || server().isEmpty()) {
        return;
    }
    withStore([this] {
        const std::optional<Upload> next = m_outbox.next();
        m_isUploading = next.has_value();
        if (next) {
            m_link.post(
                server() + "/v1/results", next->body,
                [this, sent = *next](const ServerLink::Answer& answer) { receive(sent, answer); });
        } else if (m_hasSent) {
            fetchTotals();
        }
        describe();
    });
}

void SharingController::fetchTotals() {
    if (server().isEmpty()) {
        return;
    }
    m_hasSent = false;
    withStore([this] {
        describe();
        for (const Game& game : m_services.workspace.plugins().games()) {
            m_link.get(server() + "/v1/totals?game=" + qt(game.id()),
                       [this, id = game.id()](const ServerLink::Answer& answer) {
                           try {
                               emit totalsReceived(id, SharedTotals::parse(answer.body));
                               m_trouble = m_pause.isActive() ? m_trouble : QString();
                           } catch (const Error&) {
                               // A server need not have every game.
                               const bool lacksGame = answer.status == 404 &&
                                                      answer.body.find(id) != std::string::npos &&
                                                      answer.body.starts_with('{');
                               m_trouble = lacksGame ? m_trouble : answer.trouble;
                           }
                           emit changed();
                       });
        }
    });
}

void SharingController::receive(const Upload& upload, const ServerLink::Answer& answer) {
    m_isUploading = false;
    // If the store fails, the pause keeps this from going round.
    std::chrono::seconds pause = std::chrono::minutes(1);
    withStore([&] {
        pause = m_outbox.receive(upload, answer.status, answer.body);
        m_trouble = pause.count() > 0 ? answer.trouble : QString();
        m_hasSent = m_hasSent || pause.count() == 0;
    });
    m_pause.start(pause);
}

void SharingController::restart() {
    m_link.cancelAll();
    m_isUploading = false;
    m_progress.clear();
    m_trouble.clear();
    emit totalsDropped();
    emit changed();
    retry();
}

void SharingController::describe() {
    const Outbox::Counts counts = m_outbox.counts();
    m_progress = counts.waiting > 0
                     ? tr("Games sent: %L1. Waiting: %L2.").arg(counts.sent).arg(counts.waiting)
                     : tr("Games sent: %L1.").arg(counts.sent);
    if (counts.refused > 0) {
        m_progress += "\n" + tr("Refused: %L1. The last reason: %2")
                                 .arg(counts.refused)
                                 .arg(qt(counts.last_refusal));
    }
}

} // namespace kansosen::gui
