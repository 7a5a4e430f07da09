#include "gui/exchange/import_controller.hpp"

#include "gui/common/chosen_files.hpp"
#include "gui/common/qt_text.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace kansosen::gui {

ImportController::ImportController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_list(this) {
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &ImportController::progressed);
    // A cancelled reading may still be waiting for a slow disk.
    m_threads.setMaxThreadCount(4);
}

ImportController::~ImportController() {
    if (m_progress) {
        m_progress->is_cancelled = true;
    }
}

int ImportController::gamesRead() const {
    return m_progress ? static_cast<int>(m_progress->games) : 0;
}

void ImportController::paste() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    take(content != nullptr ? content->urls() : QList<QUrl>(),
         content != nullptr ? content->text() : QString());
}

void ImportController::open(const QList<QUrl>& files) {
    if (!files.isEmpty()) {
        read({.files = files,
              .advice = tr("Choose another file, or mend this one and open it again.")});
    }
}

void ImportController::take(const QList<QUrl>& urls, const QString& text) {
    if (!urls.isEmpty() && std::ranges::all_of(urls, &namesAFile)) {
        open(urls);
        return;
    }
    const QString advice = tr("Copy a game's moves, a position or a game file, and paste again.");
    // No character takes less than a byte, and core counts the bytes of what is left.
    if (static_cast<std::size_t>(text.size()) > max_paste_bytes) {
        cancel();
        emit failed(tr("A paste is limited to %1 MB").arg(max_paste_bytes >> 20U),
                    tr("Save it as a file, and open that."));
    } else if (text.isEmpty()) {
        cancel();
        emit failed(tr("There is no text to paste"), advice);
    } else {
        read({.text = text, .advice = advice});
    }
}

void ImportController::takeShared(const QString& text) {
    read({.text = text,
          .advice = text.contains("://")
                        ? tr("Kansosen does not visit links, so a link must have the moves in it. "
                             "In the other app, share or copy the game's moves instead.")
                        : tr("Share a game's moves, a position or a game file.")});
}

void ImportController::cancel() {
    if (const std::shared_ptr<ReadingProgress> progress = std::exchange(m_progress, nullptr)) {
        progress->is_cancelled = true;
        m_ticker.stop();
        emit readingChanged();
    }
}

void ImportController::review(int row) {
    const GameCollection* collection = m_list.collection();
    if (collection != nullptr && row >= 0 && row < m_list.count()) {
        reviewEntry(*collection, m_list.entryAt(row));
    }
}

void ImportController::readAs(int choice) {
    if (choice >= 0 && choice < std::ssize(m_choices)) {
        m_unanswered.chosen.push_back(std::exchange(m_choices, {})[choice].id());
        read(std::exchange(m_unanswered, {}));
    }
}

void ImportController::ask(const Reading& reading, const WhichGame& question) {
    m_unanswered = reading;
    m_choices = question.games;
    QStringList names;
    for (const Game& game : m_choices) {
        names << qt(game.name());
    }
    emit gameWanted(qt(question.file), names);
}

// Not on the UI thread, since a file's name may have to come from another app.
std::vector<GameSource> ImportController::sourcesOf(const Reading& reading) {
    std::vector<GameSource> sources;
    std::ranges::transform(reading.files, std::back_inserter(sources), &sourceOf);
    if (sources.empty()) {
        sources.push_back({.read = [text = reading.text] { return text.toStdString(); }});
    }
    return sources;
}

void ImportController::read(const Reading& reading) {
    cancel();
    std::vector<Game> games = m_services.workspace.plugins().games();
    std::stable_partition(games.begin(), games.end(),
                          [this](const Game& game) { return qt(game.id()) == m_gameOnScreen; });
    m_progress = std::make_shared<ReadingProgress>();
    m_threads.start([this, games, reading, progress = m_progress] {
        std::function<void()> answer;
        try {
            if (reading.files.size() == 1 && looks_like_backup(backupIn(reading.files.front()))) {
                answer = [this, file = reading.files.front()] { emit backupFound(file); };
            } else if (auto found =
                           read_collection(games, sourcesOf(reading), *progress, reading.chosen)) {
                answer = [this, all = std::make_shared<const GameCollection>(std::move(*found))] {
                    show(all);
                };
            }
        } catch (const WhichGame& question) {
            answer = [this, reading, question] { ask(reading, question); };
        } catch (const std::exception& failure) {
            answer = [this, cause = qt(message_of(failure)), advice = reading.advice] {
                emit failed(cause, advice);
            };
        }
        const auto deliver = [this, progress, answer] {
            if (progress == m_progress) {
                cancel();
                answer();
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
    m_ticker.start();
    emit progressed();
    emit readingChanged();
}

void ImportController::show(const std::shared_ptr<const GameCollection>& collection) {
    if (collection->size() == 1) {
        reviewEntry(*collection, 0);
    } else {
        m_list.show(collection);
        emit listOpened();
    }
    QStringList notes;
    for (const std::string& note : collection->first_notes()) {
        notes << tr("%1.").arg(qt(note));
    }
    if (const auto more = collection->note_count() - collection->first_notes().size(); more > 0) {
        notes << tr("There are more like these: %L1.").arg(more);
    }
    if (!notes.isEmpty()) {
        emit noted(notes.join('\n'));
    }
}

void ImportController::reviewEntry(const GameCollection& collection, std::size_t entry) {
    m_services.attempt([&] {
        if (collection.is_bad(entry)) {
            const GameSummary summary = collection.summary(entry);
            emit failed(tr("%1: %2").arg(qt(summary.title), qt(summary.error)),
                        tr("Mend it in its file and open that again. The rest can be reviewed."));
        } else {
            m_services.opening.drop_awaited();
            m_services.workspace.store().change(
                m_services.opening,
                [game = collection.game(entry), record = collection.record(entry)](
                    OpenStore& store) { return bring_in(store, game, record); },
                [this](Answer<Match> match) { emit reviewWanted(match.get()); });
        }
    });
}

} // namespace kansosen::gui
