#include "gui/study/archive_controller.hpp"

#include "core/archive/addition.hpp"
#include "gui/common/chosen_files.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

ArchiveController::ArchiveController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_files({"name", "gameId", "detail"}, this) {
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &ArchiveController::showProgress);
}

void ArchiveController::browse() {
    if (!isBusy()) {
        m_status.clear();
        m_hasFailed = false;
        emit statusChanged();
    }
    refresh();
    emit sheetWanted();
}

void ArchiveController::add(const QList<QUrl>& files, const QString& likelyGame) {
    start([files, games = m_services.workspace.plugins().games(),
           folder = m_services.workspace.data_folder(),
           likely = likelyGame.toStdString()](Job& job) {
        std::vector<GameSource> sources;
        std::ranges::transform(files, std::back_inserter(sources), &sourceOf);
        try {
            const auto read = read_collection(games, sources, job.progress, {likely});
            return read ? keepGames(folder, *read, job) : tr("Nothing was changed.");
        } catch (const WhichGame& question) {
            throw InvalidInput("{1} reads as well in several games. Open it, say which is meant, "
                               "and keep it from its list",
                               question.file);
        }
    });
}

void ArchiveController::keep(const std::shared_ptr<const GameCollection>& games) {
    if (!games) {
        return;
    }
    browse();
    start([games, folder = m_services.workspace.data_folder()](Job& job) {
        return keepGames(folder, *games, job);
    });
}

void ArchiveController::remove(const QString& name, const QString& gameId) {
    start([name, gameId, folder = m_services.workspace.data_folder()](Job& job) {
        ArchiveChange(folder, [&job] {
            if (job.progress.is_cancelled) {
                throw Error(Text("Another program is changing the archive"));
            }
        }).remove(name.toStdString(), gameId.toStdString());
        return tr("%1 has been removed.").arg(name);
    });
}

void ArchiveController::cancel() {
    m_waiting.clear();
    if (m_job) {
        m_job->progress.is_cancelled = true;
    }
}

void ArchiveController::start(std::function<QString(Job&)> work) {
    m_waiting.push_back(std::move(work));
    if (!isBusy()) {
        m_hasFailed = false;
        m_ticker.start();
        startNext();
    }
}

void ArchiveController::startNext() {
    m_job = std::make_shared<Job>();
    m_queue.change(
        m_changing, [job = m_job, work = std::move(m_waiting.front())] { return work(*job); },
        [this](Answer<QString> told) { end(std::move(told)); });
    m_waiting.pop_front();
    showProgress();
}

void ArchiveController::end(Answer<QString> told) {
    try {
        m_outcomes << told.get();
    } catch (const std::exception& failure) {
        m_outcomes << tr("Nothing was changed. %1.").arg(qt(message_of(failure)));
        m_hasFailed = true;
    }
    refresh();
    if (!m_waiting.empty()) {
        startNext();
        return;
    }
    m_status = std::exchange(m_outcomes, {}).join("\n\n");
    m_job.reset();
    m_ticker.stop();
    emit statusChanged();
    emit finished();
}

QString ArchiveController::keepGames(const Path& dataFolder, const GameCollection& games,
                                     Job& job) {
    job.progress.games = 0;
    job.total = games.size();
    const auto added = keep_in_archive(dataFolder, games, job.progress);
    if (!added) {
        return tr("Nothing was changed.");
    }
    std::size_t fresh = 0;
    for (const AddedFile& file : *added) {
        fresh += file.new_games;
    }
    QStringList sentences{tr("Games added: %L1.").arg(fresh)};
    if (const std::size_t known = games.size() - games.bad_count() - fresh; known > 0) {
        sentences << tr("Already in the archive: %L1.").arg(known);
    }
    if (games.bad_count() > 0) {
        const GameSummary first = games.summary(games.search("", true).front());
        sentences << tr("Not readable: %L1. The first is %2: %3.")
                         .arg(games.bad_count())
                         .arg(qt(first.title), qt(first.error));
    }
    for (const std::string& note : games.first_notes()) {
        sentences << tr("%1.").arg(qt(note));
    }
    return sentences.join('\n');
}

void ArchiveController::showProgress() {
    const std::size_t total = m_job->total;
    const std::size_t done = m_job->progress.games;
    if (total > 0) {
        m_status = tr("Adding game %L1 of %L2…").arg(done + 1).arg(total);
    } else {
        m_status = done > 0 ? tr("Games read so far: %L1").arg(done) : tr("Working…");
    }
    m_progress = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0;
    emit statusChanged();
}

void ArchiveController::refresh() {
    Workspace& workspace = m_services.workspace;
    workspace.disk().ask(
        m_listing, [folder = workspace.data_folder()] { return archived_files(folder); },
        [this](Answer<std::vector<ArchivedFile>> files) {
            const std::vector<Game> games = m_services.workspace.plugins().games();
            QList<RowModel::Row> rows;
            for (const ArchivedFile& file : files.get()) {
                const auto game = std::ranges::find(games, file.game, &Game::id);
                rows.append(
                    {qt(file.name), qt(file.game),
                     tr("%1 · %2").arg(qt(game != games.end() ? game->name() : file.game),
                                       tr("%Ln game(s)", nullptr, static_cast<int>(file.games)))});
            }
            m_files.setRows(rows);
        });
}

} // namespace kansosen::gui
