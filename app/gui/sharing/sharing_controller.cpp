#include "gui/sharing/sharing_controller.hpp"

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
    if (Consent consent = consent_in(preferences().values());
        !m_outbox || consent != m_outbox->consent()) {
        m_outbox = std::make_shared<Outbox>(std::move(consent));
    }
    using Value = std::invoke_result_t<Work, Outbox&, Results&>;
    m_services.workspace.store().change(
        m_asking,
        [outbox = m_outbox, work = std::move(work)](OpenStore& store) {
            return work(*outbox, store.results());
        },
        [this, then = std::move(then)](Answer<Value> answer) {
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
    return qt(consent_in(preferences().values()).server);
}

QString SharingController::turnOn(const QString& address) {
    try {
        start_sharing(preferences(), address.toStdString());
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

void SharingController::withdraw() {
    m_services.attempt([this] { stop_sharing(preferences()); });
    // As a change that nobody awaits, so that a failure is told and nothing can drop it.
    m_services.workspace.store().post(
        [outbox = Outbox(consent_in(preferences().values()))](OpenStore& store) {
            outbox.withdraw_all(store.results());
        });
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
    if (m_isUploading || m_pause.isActive()) {
        return;
    }
    m_isUploading = true;
    // Another copy of the app may have turned sharing off.
    preferences().reload(m_asking, [this] {
        if (consent_in(preferences().values()).last_server.empty()) {
            return send(std::nullopt); // It has never been on, so the store can stay closed.
        }
        withOutbox([](Outbox& outbox, Results& results) { return outbox.next(results); },
                   [this](const auto& next) { send(next.value_or(std::nullopt)); });
        describe();
    });
}

void SharingController::send(const std::optional<Upload>& next) {
    m_isUploading = next && (next->is_withdrawal() || qt(next->server) == server());
    if (m_isUploading) {
        const auto onAnswer = [this, sent = *next](const ServerLink::Answer& answer) {
            receive(sent, answer);
        };
        if (next->is_withdrawal()) {
            m_link.remove(qt(next->url()), onAnswer);
        } else {
            m_link.post(qt(next->url()), next->body, onAnswer);
        }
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
    m_counts = {};
    m_trouble.clear();
    emit totalsDropped();
    emit changed();
    retry();
}

void SharingController::describe() {
    withOutbox([](Outbox& outbox, Results& results) { return outbox.counts(results); },
               [this](const std::optional<Outbox::Counts>& counts) {
                   if (counts) {
                       m_counts = *counts;
                   }
               });
}

QString SharingController::progress() const {
    QStringList lines;
    if (!server().isEmpty()) {
        lines
            << (m_counts.waiting > 0
                    ? tr("Games sent: %L1. Waiting: %L2.").arg(m_counts.sent).arg(m_counts.waiting)
                    : tr("Games sent: %L1.").arg(m_counts.sent));
    }
    if (!server().isEmpty() && m_counts.refused > 0) {
        lines << tr("Refused: %L1. The last reason: %2")
                     .arg(m_counts.refused)
                     .arg(qt(m_counts.last_refusal));
    }
    if (m_counts.withdrawing > 0) {
        lines << tr("Games still to be taken back: %L1.").arg(m_counts.withdrawing);
    }
    return lines.join('\n');
}

} // namespace kansosen::gui
