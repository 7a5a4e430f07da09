#pragma once

#include "core/backup/backup.hpp"
#include "gui/common/dispatcher.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

#include <QTimer>
#include <QUrl>

namespace kansosen::gui {

// Writes a backup, or checks one and then restores it if the player agrees.
class BackupController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.backup")
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    Q_PROPERTY(QString status MEMBER m_status NOTIFY changed)
    // What was written, is offered or was added: label, amount
    Q_PROPERTY(kansosen::gui::RowModel* parts READ parts CONSTANT)
    // What else the player must know of the outcome.
    Q_PROPERTY(QString remarks MEMBER m_remarks NOTIFY changed)
    Q_PROPERTY(QString suffix READ suffix CONSTANT)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed)

public:
    enum Stage { Idle, Working, Offered, Done, Failed };
    Q_ENUM(Stage)

    BackupController(Services& services, QObject* parent);
    ~BackupController() override;

    [[nodiscard]] RowModel* parts() { return &m_parts; }
    [[nodiscard]] static QString suffix() { return backup_suffix; }
    [[nodiscard]] static QString suggestedName();

    Q_INVOKABLE void browse();
    Q_INVOKABLE void saveTo(const QUrl& file);

    // For a file that is chosen or that arrives. Nothing changes until accept().
    Q_INVOKABLE void offer(const QUrl& file);
    Q_INVOKABLE void accept();

    // Stops the work, or drops the offer.
    Q_INVOKABLE void cancel();

    // Restoring can bring another language, which arrives while its outcome is shown.
    void retranslate();

signals:
    void changed();
    void sheetWanted();
    // The work has ended, perhaps in failure.
    void finished();
    // The data folder and the store may have more than the pages show.
    void restored();

private:
    bool begin(const QString& activity, std::size_t total = 0);
    void showProgress();
    void handOver(const QUrl& file, Answer<BackupCounts> written);
    void endWriting(Answer<BackupCounts> written);
    void endChecking(Answer<CheckedBackup> checked);
    void endRestoring(const Restored& outcome);
    void showOutcome(Restored outcome);
    void fail(const QString& status);
    void show(Stage stage, const QString& status, const BackupCounts& counts = {},
              const std::vector<Text>& remarks = {});
    [[nodiscard]] Path draftFolder() const;

    Services& m_services;
    Stage m_stage = Idle;
    QString m_status;
    QString m_remarks;
    RowModel m_parts;
    QString m_activity;
    std::size_t m_total = 0; // Of entries, or 0 if that is not known.
    std::optional<CheckedBackup> m_offered;
    std::optional<Restored> m_outcome; // While it is shown.
    std::shared_ptr<BackupProgress> m_progress = std::make_shared<BackupProgress>();
    QTimer m_ticker;
    Recipient m_working;
    WorkQueue m_files{dispatcherTo(this)};
};

} // namespace kansosen::gui
