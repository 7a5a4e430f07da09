#include "gui/shell/app.hpp"

#include "gui/common/qt_text.hpp"

#include <QDir>
#include <QQmlEngine>
#include <QTimer>

namespace kansosen::gui {

App::App(QObject* parent)
    : QObject(parent),
      m_services(
          default_data_folder(), [this](const std::string& message) { addNotice(qt(message)); },
          [this](std::function<void()> work) {
              QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
          }),
      m_runningMark(dataFolder() + "/running.lock"),
      m_settings(m_services.workspace.preferences(), this), m_home(m_services, this),
      m_setup(m_services, this), m_play(m_services, this), m_review(m_services, this),
      m_trial(m_services, this), m_practice(m_services, this),
      m_backlog(m_services.workspace, m_services.searches, [this] { emit gameReviewed(); }),
      m_progress(m_services, this), m_stats(m_services, this), m_plugins(m_services, this),
      m_duties(m_services, this), m_installer(m_services, this), m_importer(m_services, this),
      m_imported(m_services, this), m_exporter(m_services, this) {
    QDir().mkpath(dataFolder());
    m_runningMark.setStaleLockTime(0);
    if (is_mobile()) {
        // Android ends apps by killing them, and Qt cannot tell who has that process number now.
        m_runningMark.removeStaleLockFile();
    }
    if (!m_runningMark.tryLock() && m_runningMark.error() == QLockFile::LockFailedError) {
        addNotice(tr("Another copy of Kansosen is running. You can play in both: neither "
                     "overwrites the other's games."));
    }
    connectControllers();
    connectReviews();
    connectRatings();
    workspace().keeper().on_results_stored([this] {
        m_services.ratings.refresh();
        tendBacklog();
        m_sharing.upload();
    });
    connectSharing();
    // The store may be a plugin that has only now come into use.
    connect(&m_plugins, &PluginsController::probed, this,
            [this] { workspace().keeper().deliver_results(); });
    workspace().keeper().recover();
}

bool App::inForeground() const {
    // On a desktop an inactive window has merely lost the focus, and is still watched. On Android
    // this is the last state in which the app is sure to run.
    return m_state == Qt::ApplicationActive || (m_state == Qt::ApplicationInactive && !is_mobile());
}

QString App::dataFolder() const {
    return qt(to_utf8(m_services.workspace.data_folder()));
}

void App::switchLanguage() {
    m_settings.switchLanguage();
    qmlEngine(this)->retranslate();
    m_backup.retranslate();
    m_services.attempt([this] { workspace().libraries().rescan(); });
    emit m_plugins.librariesChanged();
}

void App::dismissNotice() {
    if (!m_notices.isEmpty()) {
        m_notices.removeFirst();
        emit noticeChanged();
    }
}

void App::reviewGameInPlay() {
    if (const LiveMatch* live = m_play.live()) {
        openReview(live->match());
    }
}

void App::connectControllers() {
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                m_state = state;
                emit inForegroundChanged();
            });
    connect(&m_home, &HomeController::matchWanted, this, &App::openPlay);
    connect(&m_setup, &SetupController::matchWanted, this, [this](const Match& match) {
        if (m_runningMark.isLocked()) {
            m_services.workspace.keeper().discard_untouched();
        }
        openPlay(match);
    });
    connect(&m_course, &CourseController::matchWanted, this, &App::openPlay);
    connect(&m_editor, &EditorController::matchWanted, this, &App::openPlay);
    connect(&m_editor, &EditorController::reviewWanted, this, &App::openReview);
    connect(&m_boardTools, &BoardTools::reviewWanted, this, &App::openReview);
    connect(m_importer.list(), &CollectionModel::keepWanted, &m_archive, &ArchiveController::keep);
    connect(&m_archive, &ArchiveController::finished, &m_explorer, &ExplorerController::reload);
    connect(&m_explorer, &ExplorerController::reviewWanted, this, &App::openReview);
    connect(&m_importer, &ImportController::backupFound, &m_backup, &BackupController::offer);
    connect(&m_backup, &BackupController::restored, this, &App::showRestored);
    connect(&m_installer, &InstallController::finished, &m_plugins,
            &PluginsController::librariesChanged);
}

void App::connectReviews() {
    // After the first frame.
    QTimer::singleShot(1000, this, &App::tendBacklog);
    connect(this, &App::inForegroundChanged, this, &App::tendBacklog);
    connect(&m_review, &ReviewController::runningChanged, this, &App::tendBacklog,
            Qt::QueuedConnection);
    connect(this, &App::gameReviewed, &m_practice, &PracticeController::countDue);
    connect(&m_puzzles, &PuzzleController::cardAdded, &m_practice, &PracticeController::countDue);
    connect(&m_review, &ReviewController::rehearsalWanted, &m_practice,
            &PracticeController::rehearse);
    connect(&m_stats, &StatsController::refreshed, &m_progress, &ProgressController::refresh);
    connect(this, &App::gameReviewed, &m_progress, &ProgressController::refresh);
    connect(&m_progress, &ProgressController::opponentWanted, this,
            [this](const QString& gameId, const AiSpec& opponent) {
                if (m_setup.prepareAgainst(gameId, opponent)) {
                    emit startWanted();
                }
            });
    connect(&m_stats, &StatsController::reviewWanted, this, &App::openReview);
    connect(&m_importer, &ImportController::reviewWanted, this, &App::openReview);
    connect(&m_imported, &ImportedController::reviewWanted, this, &App::openReview);
    connect(&m_review, &ReviewController::trialWanted, this, [this](const Match& match) {
        if (m_services.attempt([&] { m_trial.open(match); })) {
            emit trialOpened();
        }
    });
    connect(&m_review, &ReviewController::helped, this, [this](const std::string& recordId) {
        if (LiveMatch* live = m_play.live();
            live != nullptr && live->match().record().id == recordId) {
            live->note_hint();
        }
    });
}

void App::connectRatings() {
    m_services.ratings.on_change([this] {
        m_home.showGames();
        m_play.showRating();
        m_progress.showRating();
    });
    connect(&m_stats, &StatsController::refreshed, this, [this] { m_services.ratings.refresh(); });
    // Whoever begins with a guided game has answered the first question.
    connect(&m_course, &CourseController::matchWanted, this, [this](const Match& match) {
        if (m_services.ratings.is_new_to(match.game())) {
            state_experience(workspace().preferences(), match.game(), Experience::newcomer);
        }
    });
}

void App::connectSharing() {
    QTimer::singleShot(1000, &m_sharing, &SharingController::upload);
    connect(&m_stats, &StatsController::refreshed, &m_sharing, &SharingController::retry,
            Qt::QueuedConnection);
    connect(&m_sharing, &SharingController::totalsReceived, &m_stats,
            &StatsController::setEveryone);
    connect(&m_sharing, &SharingController::totalsDropped, &m_stats,
            &StatsController::dropEveryone);
}

// The home page refreshes the tab that it shows.
void App::showRestored() {
    workspace().keeper().deliver_results();
    m_services.ratings.refresh();
    m_course.reloadProgress();
    m_puzzles.reloadProgress();
    m_imported.refresh();
    m_explorer.reload();
    emit m_settings.changed();
    emit m_plugins.librariesChanged();
    tendBacklog();
}

// The review on screen comes first, and must be the only one that writes its game's attachments.
void App::tendBacklog() {
    if (inForeground() && !m_review.running()) {
        m_backlog.start();
    } else {
        m_backlog.stop();
    }
}

void App::addNotice(const QString& message) {
    if (!m_notices.contains(message)) {
        m_notices << message;
        emit noticeChanged();
    }
}

void App::openPlay(const Match& match) {
    if (m_services.attempt([&] { m_play.open(match); })) {
        emit playOpened();
    }
}

void App::openReview(const Match& match) {
    m_backlog.stop();
    if (m_services.attempt([&] { m_review.open(match); })) {
        noteHelpFrom(match);
        emit reviewOpened();
    }
}

// Or else a copy of a game in progress would be a way to get free hints.
void App::noteHelpFrom(const Match& analysed) {
    const auto inPlay = [this] {
        return m_play.live() != nullptr ? m_play.live()->match().record().id : "";
    };
    const auto tell = [this, inPlay](const std::vector<std::string>& helped) {
        if (std::ranges::count(helped, inPlay()) != 0) {
            m_play.live()->note_hint();
        }
        if (!helped.empty()) {
            addNotice(
                tr("This position is from your game in progress, which now counts as assisted."));
        }
    };
    // Two games that were both played here may share an opening by chance.
    if (analysed.record().origin != Origin::played) {
        workspace().keeper().note_help(analysed, inPlay(), m_notingHelp, tell);
    }
}

} // namespace kansosen::gui
