#include "gui/sharing/sharing_controller.hpp"

#include "core/base/identity.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

SharingController::SharingController(Services& services, QObject* parent)
    : QObject(parent), m_services(services) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &SharingController::upload);
}

// Nobody asked for this work just now, so a failure is shown in its place and not as a notice, and
// `then` gets nothing.
template <class Work, class Then> void SharingController::withOutbox(Work work, Then then) {
    if (Consent consent = consent_in(preferences()); !m_outbox || consent != m_outbox->consent()) {
        m_outbox = std::make_shared<Outbox>(std::move(consent));
    }
    using Value = std::invoke_result_t<Work, Outbox&, Results&>;
    m_services.workspace.store().change(
        m_asking,
        [outbox = m_outbox, work](OpenStore& store) { return work(*outbox, store.results()); },
        [this, then](Answer<Value> answer) {
            std::optional<Value> value;
            try {
                value = answer.get();
            } catch (const std::exception& failure) {
                m_trouble = qt(message_of(failure));
            }
            then(value);
            emit changed();
        });
}

QString SharingController::server() const {
    return qt(consent_in(preferences()).server);
}

QString SharingController::turnOn(const QString& address) {
    try {
        start_sharing(preferences(), address.toStdString(), now_ms());
    } catch (const std::exception& failure) {
        return qt(message_of(failure));
    }
    restart();
    return {};
}

void SharingController::turnOff() {
    m_services.attempt([this] { stop_sharing(preferences()); });
    restart();
}

void SharingController::retry() {
    m_pause.stop();
    upload();
    fetchTotals();
}

void SharingController::upload() {
    // The store may have been asked before the game that this call is for had reached it.
    m_mustLookAgain = m_isUploading;
    if (m_isUploading || m_pause.isActive() || server().isEmpty()) {
        return;
    }
    m_isUploading = true;
    withOutbox([](Outbox& outbox, Results& results) { return outbox.next(results); },
               [this](const auto& next) { send(next.value_or(std::nullopt)); });
    describe();
}

void SharingController::send(const std::optional<Upload>& next) {
    m_isUploading = next && !server().isEmpty();
    if (m_isUploading) {
        m_link.post(
            server() + "/v1/results", next->body,
            [this, sent = *next](const ServerLink::Answer& answer) { receive(sent, answer); });
    } else if (m_mustLookAgain) {
        upload();
    } else if (m_hasSent) {
        fetchTotals();
    }
}

void SharingController::fetchTotals() {
    if (server().isEmpty()) {
        return;
    }
    m_hasSent = false;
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
}

void SharingController::receive(const Upload& upload, const ServerLink::Answer& answer) {
    withOutbox(
        [upload, status = answer.status, body = answer.body](Outbox& outbox, Results& results) {
            return outbox.receive(results, upload, status, body);
        },
        [this, trouble = answer.trouble](std::optional<std::chrono::seconds> pause) {
            m_isUploading = false;
            if (pause) {
                m_trouble = pause->count() > 0 ? trouble : QString();
                m_hasSent = m_hasSent || pause->count() == 0;
            }
            // If the store fails, the pause keeps this from going round.
            m_pause.start(pause.value_or(std::chrono::minutes(1)));
        });
}

void SharingController::restart() {
    m_link.cancelAll();
    m_asking.drop_awaited();
    m_outbox.reset();
    m_isUploading = false;
    m_progress.clear();
    m_trouble.clear();
    emit totalsDropped();
    emit changed();
    retry();
}

void SharingController::describe() {
    withOutbox([](Outbox& outbox, Results& results) { return outbox.counts(results); },
               [this](const std::optional<Outbox::Counts>& counts) {
                   if (counts) {
                       m_progress = progressText(*counts);
                   }
               });
}

QString SharingController::progressText(const Outbox::Counts& counts) {
    QString text = counts.waiting > 0
                       ? tr("Games sent: %L1. Waiting: %L2.").arg(counts.sent).arg(counts.waiting)
                       : tr("Games sent: %L1.").arg(counts.sent);
    if (counts.refused > 0) {
        text += "\n" + tr("Refused: %L1. The last reason: %2")
                           .arg(counts.refused)
                           .arg(qt(counts.last_refusal));
    }
    return text;
}

} // namespace kansosen::gui
