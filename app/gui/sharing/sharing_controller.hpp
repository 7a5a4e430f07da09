#pragma once

#include "core/sharing/outbox.hpp"
#include "core/sharing/shared_totals.hpp"
#include "gui/common/services.hpp"
#include "gui/sharing/server_link.hpp"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// Uploads results in the background, and fetches everyone's totals.
class SharingController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.sharing")
    // Empty while sharing is off.
    Q_PROPERTY(QString server READ server NOTIFY changed)
    // How many games are sent, waiting and refused, or still to be taken back.
    Q_PROPERTY(QString progress READ progress NOTIFY changed)
    // Whether any game may be on a server.
    Q_PROPERTY(bool canWithdraw READ canWithdraw NOTIFY changed)
    // Why the last request failed, or nothing.
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)

public:
    SharingController(Services& services, QObject* parent);

    [[nodiscard]] QString server() const;
    [[nodiscard]] QString progress() const;
    [[nodiscard]] bool canWithdraw() const { return m_counts.can_withdraw; }
    [[nodiscard]] QString trouble() const { return m_trouble; }

    // Gives what is wrong with the address, or nothing.
    Q_INVOKABLE QString turnOn(const QString& address);
    Q_INVOKABLE void turnOff();
    // Turns sharing off, and asks each server to delete what it was sent.
    Q_INVOKABLE void withdraw();

    // Ends the pause after a failure, and fetches the totals again.
    Q_INVOKABLE void retry();

    // Sends what waits, unless a pause is running.
    void upload();
    void fetchTotals();

signals:
    void changed();
    void totalsReceived(const std::string& game, const kansosen::SharedTotals& totals);
    void totalsDropped();

private:
    [[nodiscard]] Preferences& preferences() const { return m_services.workspace.preferences(); }
    void send(const std::optional<Upload>& next);
    void receive(const Upload& upload, const ServerLink::Answer& answer);
    void restart();
    void describe();
    template <class Work, class Then> void withOutbox(Work work, Then then);

    Services& m_services;
    std::shared_ptr<Outbox> m_outbox; // Used on the store's thread.
    Recipient m_asking;
    ServerLink m_link;
    QTimer m_pause;
    bool m_isUploading = false;
    bool m_mustLookAgain = false;
    bool m_hasSent = false; // Since the totals were fetched.
    Outbox::Counts m_counts;
    QString m_trouble;
};

} // namespace kansosen::gui
