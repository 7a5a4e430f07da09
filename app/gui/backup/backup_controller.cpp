#include "gui/backup/backup_controller.hpp"

#include "gui/common/chosen_files.hpp"
#include "gui/common/qt_text.hpp"

#include <QDateTime>
#include <QLocale>
#include <QScopeGuard>

namespace kansosen::gui {
namespace {

void removeDrafts(const Path& folder) {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
}

void copyBackup(const Path& draft, const QUrl& file) {
    const OpenedBackup whole = backup_at(draft).open();
    ChosenFileWriter writer(file);
    std::vector<char> piece(1U << 16U);
    while (const std::size_t length = whole.read(piece)) {
        writer.write(QByteArray(piece.data(), static_cast<qsizetype>(length)));
    }
    writer.finish();
}

} // namespace

BackupController::BackupController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_parts({"label", "amount"}, this) {
    m_ticker.setInterval(200);
    connect(&m_ticker, &QTimer::timeout, this, &BackupController::showProgress);
}

BackupController::~BackupController() {
    m_progress->is_cancelled = true;
}

QString BackupController::suggestedName() {
    return "kansosen-" + QDate::currentDate().toString(Qt::ISODate);
}

void BackupController::browse() {
    if (m_stage != Working) {
        show(Idle, {});
    }
    emit sheetWanted();
}

// Another app's file loses its content on being opened, so a whole backup is made here first.
void BackupController::saveTo(const QUrl& file) {
    if (!begin(tr("Writing the backup…"))) {
        return;
    }
    Workspace& workspace = m_services.workspace;
    if (file.isLocalFile()) {
        back_up(workspace, path_from_utf8(file.toLocalFile().toStdString()), m_progress, m_working,
                [this](Answer<BackupCounts> written) { endWriting(std::move(written)); });
        return;
    }
    workspace.store().post([folder = draftFolder()](OpenStore&) { removeDrafts(folder); });
    back_up(workspace, draftFolder() / backup_suffix, m_progress, m_working,
            [this, file](Answer<BackupCounts> written) { handOver(file, std::move(written)); });
}

void BackupController::offer(const QUrl& file) {
    if (begin(tr("Checking the backup…"))) {
        m_files.ask(
            m_working,
            [file, progress = m_progress] { return check_backup(backupIn(file), *progress); },
            [this](Answer<CheckedBackup> checked) { endChecking(std::move(checked)); });
    }
}

void BackupController::accept() {
    if (m_stage == Offered && begin(tr("Restoring…"), m_offered->entries)) {
        restore(m_services.workspace, *m_offered, m_progress, m_working,
                [this](const Restored& outcome) { endRestoring(outcome); });
    }
}

void BackupController::cancel() {
    m_progress->is_cancelled = true;
    if (m_stage == Offered) {
        show(Idle, {});
    }
}

bool BackupController::begin(const QString& activity, std::size_t total) {
    emit sheetWanted();
    if (m_stage == Working) {
        m_remarks = tr("Choose the other file again when this has finished.");
        emit changed();
        return false;
    }
    m_activity = activity;
    m_total = total;
    m_progress = std::make_shared<BackupProgress>();
    show(Working, activity);
    m_ticker.start();
    return true;
}

void BackupController::showProgress() {
    const std::size_t done = m_progress->entries;
    m_status = m_total > 0 ? QString("%1 %L2 / %L3").arg(m_activity).arg(done).arg(m_total)
                           : QString("%1 %L2").arg(m_activity).arg(done);
    emit changed();
}

void BackupController::handOver(const QUrl& file, Answer<BackupCounts> written) {
    m_files.change(
        m_working,
        [file, folder = draftFolder(), written = written.share()] {
            const auto tidy = qScopeGuard([&] { removeDrafts(folder); });
            const BackupCounts counts = written.get();
            copyBackup(folder / backup_suffix, file);
            return counts;
        },
        [this](Answer<BackupCounts> copied) { endWriting(std::move(copied)); });
}

void BackupController::endWriting(Answer<BackupCounts> written) {
    try {
        const BackupCounts counts = written.get();
        const std::optional<Text> remark = remark_on_written(counts);
        show(Done, tr("The backup has been written."), counts,
             remark ? std::vector{*remark} : std::vector<Text>());
    } catch (const std::exception& failure) {
        fail(tr("No backup was made. %1.").arg(qt(message_of(failure))));
    }
    emit finished();
}

void BackupController::endChecking(Answer<CheckedBackup> checked) {
    try {
        m_offered = checked.get();
        const QDate date = QDateTime::fromMSecsSinceEpoch(m_offered->made_at).date();
        //: The day on which a backup was made, as a format for QLocale.
        const QString day = QLocale().toString(date, tr("d MMMM yyyy"));
        show(Offered,
             tr("%1 was made on %2. Restoring adds what is missing here, and keeps all that you "
                "have.")
                 .arg(qt(m_offered->source.name), day),
             m_offered->counts);
    } catch (const std::exception& failure) {
        fail(tr("%1.").arg(qt(message_of(failure))));
    }
    emit finished();
}

void BackupController::endRestoring(const Restored& outcome) {
    showOutcome(outcome);
    emit restored();
    emit finished();
}

void BackupController::retranslate() {
    if (m_outcome) {
        showOutcome(*m_outcome);
    }
}

void BackupController::showOutcome(Restored outcome) {
    if (outcome.failure) {
        show(Failed, tr("%1.").arg(qt(localised(*outcome.failure))), outcome.added,
             outcome.remarks);
    } else {
        show(Done,
             outcome.added == BackupCounts() ? tr("Everything in the backup was here already.")
                                             : tr("The backup has been restored."),
             outcome.added, outcome.remarks);
    }
    m_outcome = std::move(outcome);
}

void BackupController::fail(const QString& status) {
    if (m_progress->is_cancelled) {
        show(Idle, tr("Nothing was changed."));
    } else {
        show(Failed, status);
    }
}

void BackupController::show(Stage stage, const QString& status, const BackupCounts& counts,
                            const std::vector<Text>& remarks) {
    QList<RowModel::Row> rows;
    for (const CountedPart& part : counted_parts) {
        if (const auto amount = static_cast<qulonglong>(counts.*part.count); amount > 0) {
            rows.append({qt(localised(part.label)), QLocale().toString(amount)});
        }
    }
    m_parts.setRows(rows);
    QStringList sentences;
    for (const Text& remark : remarks) {
        sentences << tr("%1.").arg(qt(localised(remark)));
    }
    m_remarks = sentences.join('\n');
    m_stage = stage;
    m_status = status;
    m_outcome.reset();
    m_ticker.stop();
    emit changed();
}

Path BackupController::draftFolder() const {
    return m_services.workspace.data_folder() / "backup-draft";
}

} // namespace kansosen::gui
