#pragma once

#include "core/exchange/importing.hpp"
#include "gui/common/dispatcher.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

#include <QTimer>
#include <QUrl>

#include <deque>

namespace kansosen::gui {

// Lists the archive's files, and adds and removes them on a thread of its own.
class ArchiveController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.archive")
    // name, gameId, detail
    Q_PROPERTY(kansosen::gui::RowModel* files READ files CONSTANT)
    Q_PROPERTY(bool isBusy READ isBusy NOTIFY statusChanged)
    // How far a change has come, or how the last one went.
    Q_PROPERTY(QString status MEMBER m_status NOTIFY statusChanged)
    Q_PROPERTY(bool hasFailed MEMBER m_hasFailed NOTIFY statusChanged)
    // From 0 to 1. It stays at 0 while files are read, since their games are not counted yet.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY statusChanged)

public:
    ArchiveController(Services& services, QObject* parent);
    ~ArchiveController() override { cancel(); }

    [[nodiscard]] RowModel* files() { return &m_files; }
    [[nodiscard]] bool isBusy() const { return m_job != nullptr; }

    Q_INVOKABLE void browse();
    Q_INVOKABLE void chooseFiles() { emit filesWanted(); }

    // These three wait their turn while it is busy. A file that reads as well in several games is
    // taken for one of `likelyGame`.
    Q_INVOKABLE void add(const QList<QUrl>& files, const QString& likelyGame);
    void keep(const std::shared_ptr<const GameCollection>& games);
    Q_INVOKABLE void remove(const QString& name, const QString& gameId);

    // Also drops the changes that wait.
    Q_INVOKABLE void cancel();

signals:
    void statusChanged();
    void sheetWanted();
    void filesWanted();
    // The changes have ended, perhaps in failure.
    void finished();

private:
    struct Job {
        ReadingProgress progress{};
        std::atomic<std::size_t> total = 0; // Games to add, once they are all read.
    };

    // The work gives the sentences that tell how it went.
    void start(std::function<QString(Job&)> work);
    void startNext();
    void end(Answer<QString> told);
    static QString keepGames(const Path& dataFolder, const GameCollection& games, Job& job);
    void showProgress();
    void refresh();

    Services& m_services;
    RowModel m_files;
    QString m_status;
    bool m_hasFailed = false;
    double m_progress = 0;
    std::shared_ptr<Job> m_job;
    std::deque<std::function<QString(Job&)>> m_waiting;
    QStringList m_outcomes; // Of the changes since it was last idle.
    QTimer m_ticker;
    Recipient m_listing;
    Recipient m_changing;
    WorkQueue m_queue{dispatcherTo(this)};
};

} // namespace kansosen::gui
