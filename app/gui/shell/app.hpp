#pragma once

#include "core/base/edition.hpp"
#include "core/review/backlog.hpp"
#include "gui/backup/backup_controller.hpp"
#include "gui/editor/editor_controller.hpp"
#include "gui/exchange/export_controller.hpp"
#include "gui/exchange/import_controller.hpp"
#include "gui/exchange/imported_controller.hpp"
#include "gui/exchange/inbox.hpp"
#include "gui/home/home_controller.hpp"
#include "gui/learn/course_controller.hpp"
#include "gui/learn/puzzle_controller.hpp"
#include "gui/play/play_controller.hpp"
#include "gui/plugins/duties_controller.hpp"
#include "gui/plugins/install_controller.hpp"
#include "gui/plugins/plugins_controller.hpp"
#include "gui/practice/practice_controller.hpp"
#include "gui/practice/repertoire_controller.hpp"
#include "gui/review/review_controller.hpp"
#include "gui/setup/setup_controller.hpp"
#include "gui/sharing/sharing_controller.hpp"
#include "gui/shell/app_settings.hpp"
#include "gui/stats/progress_controller.hpp"
#include "gui/stats/stats_controller.hpp"
#include "gui/study/archive_controller.hpp"
#include "gui/study/board_tools.hpp"
#include "gui/study/explorer_controller.hpp"
#include "gui/study/note_controller.hpp"

#include <QGuiApplication>
#include <QLockFile>

namespace kansosen::gui {

// Owns core and the controllers, and passes games between them. QML does the navigation.
class App : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(kansosen::gui::AppSettings* settings READ settings CONSTANT)
    Q_PROPERTY(kansosen::gui::HomeController* home READ home CONSTANT)
    Q_PROPERTY(kansosen::gui::SetupController* setup READ setup CONSTANT)
    Q_PROPERTY(kansosen::gui::PlayController* play READ play CONSTANT)
    Q_PROPERTY(kansosen::gui::ReviewController* review READ review CONSTANT)
    Q_PROPERTY(kansosen::gui::BoardTools* boardTools READ boardTools CONSTANT)
    Q_PROPERTY(kansosen::gui::NoteController* notes READ notes CONSTANT)
    Q_PROPERTY(kansosen::gui::EditorController* editor READ editor CONSTANT)
    // A game played on from review, beside the real one.
    Q_PROPERTY(kansosen::gui::PlayController* trial READ trial CONSTANT)
    Q_PROPERTY(kansosen::gui::PracticeController* practice READ practice CONSTANT)
    Q_PROPERTY(kansosen::gui::RepertoireController* repertoire READ repertoire CONSTANT)
    Q_PROPERTY(kansosen::gui::CourseController* course READ course CONSTANT)
    Q_PROPERTY(kansosen::gui::PuzzleController* puzzles READ puzzles CONSTANT)
    Q_PROPERTY(kansosen::gui::ProgressController* progress READ progress CONSTANT)
    Q_PROPERTY(kansosen::gui::StatsController* stats READ stats CONSTANT)
    Q_PROPERTY(kansosen::gui::SharingController* sharing READ sharing CONSTANT)
    Q_PROPERTY(kansosen::gui::PluginsController* plugins READ plugins CONSTANT)
    Q_PROPERTY(kansosen::gui::DutiesController* duties READ duties CONSTANT)
    Q_PROPERTY(kansosen::gui::InstallController* installer READ installer CONSTANT)
    Q_PROPERTY(kansosen::gui::ImportController* importer READ importer CONSTANT)
    Q_PROPERTY(kansosen::gui::Inbox* inbox READ inbox CONSTANT)
    Q_PROPERTY(kansosen::gui::ImportedController* imported READ imported CONSTANT)
    Q_PROPERTY(kansosen::gui::ExportController* exporter READ exporter CONSTANT)
    Q_PROPERTY(kansosen::gui::ArchiveController* archive READ archive CONSTANT)
    Q_PROPERTY(kansosen::gui::ExplorerController* explorer READ explorer CONSTANT)
    Q_PROPERTY(kansosen::gui::BackupController* backup READ backup CONSTANT)
    // The oldest problem that the user has not dismissed.
    Q_PROPERTY(QString notice READ notice NOTIFY noticeChanged)
    Q_PROPERTY(bool inForeground READ inForeground NOTIFY inForegroundChanged)
    // Android's way of working, which a build for Linux can have too.
    Q_PROPERTY(bool isMobile READ isMobile CONSTANT)
    Q_PROPERTY(bool takesAddedPlugins READ takesAddedPlugins CONSTANT)
    Q_PROPERTY(bool hasSafeAreas READ hasSafeAreas CONSTANT)
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(QString dataFolder READ dataFolder CONSTANT)

public:
    explicit App(QObject* parent = nullptr);

    [[nodiscard]] AppSettings* settings() { return &m_settings; }
    [[nodiscard]] HomeController* home() { return &m_home; }
    [[nodiscard]] SetupController* setup() { return &m_setup; }
    [[nodiscard]] PlayController* play() { return &m_play; }
    [[nodiscard]] ReviewController* review() { return &m_review; }
    [[nodiscard]] BoardTools* boardTools() { return &m_boardTools; }
    [[nodiscard]] NoteController* notes() { return &m_notes; }
    [[nodiscard]] EditorController* editor() { return &m_editor; }
    [[nodiscard]] PlayController* trial() { return &m_trial; }
    [[nodiscard]] PracticeController* practice() { return &m_practice; }
    [[nodiscard]] RepertoireController* repertoire() { return &m_repertoire; }
    [[nodiscard]] CourseController* course() { return &m_course; }
    [[nodiscard]] PuzzleController* puzzles() { return &m_puzzles; }
    [[nodiscard]] ProgressController* progress() { return &m_progress; }
    [[nodiscard]] StatsController* stats() { return &m_stats; }
    [[nodiscard]] SharingController* sharing() { return &m_sharing; }
    [[nodiscard]] PluginsController* plugins() { return &m_plugins; }
    [[nodiscard]] DutiesController* duties() { return &m_duties; }
    [[nodiscard]] InstallController* installer() { return &m_installer; }
    [[nodiscard]] ImportController* importer() { return &m_importer; }
    [[nodiscard]] Inbox* inbox() { return &m_inbox; }
    [[nodiscard]] ImportedController* imported() { return &m_imported; }
    [[nodiscard]] ExportController* exporter() { return &m_exporter; }
    [[nodiscard]] ArchiveController* archive() { return &m_archive; }
    [[nodiscard]] ExplorerController* explorer() { return &m_explorer; }
    [[nodiscard]] BackupController* backup() { return &m_backup; }
    [[nodiscard]] QString notice() const { return m_notices.value(0); }
    [[nodiscard]] bool inForeground() const;
    [[nodiscard]] static bool isMobile() { return is_mobile(); }
    [[nodiscard]] static bool takesAddedPlugins() { return takes_added_plugins(); }
    [[nodiscard]] static bool hasSafeAreas() { return QT_VERSION >= QT_VERSION_CHECK(6, 9, 0); }
    [[nodiscard]] static QString version() { return KANSOSEN_VERSION; }
    [[nodiscard]] QString dataFolder() const;

    [[nodiscard]] Workspace& workspace() { return m_services.workspace; }

    // For the home page only: the controllers of other pages keep the texts that they have made.
    Q_INVOKABLE void switchLanguage();
    Q_INVOKABLE void dismissNotice();
    Q_INVOKABLE void reviewGameInPlay();
    // The player has gone to another page or tab.
    Q_INVOKABLE void cancelOpening() { m_services.opening.drop_awaited(); }

signals:
    void noticeChanged();
    void inForegroundChanged();
    void playOpened();
    void reviewOpened();
    void trialOpened();
    // `setup` is ready for the game.
    void startWanted();
    // In the background, so practice and progress may have changed.
    void gameReviewed();

private:
    void connectControllers();
    void connectReviews();
    void connectRatings();
    void connectSharing();
    void showRestored();
    void tendBacklog();
    void addNotice(const QString& message);
    void openPlay(const Match& match);
    void openReview(const Match& match);
    void noteHelpFrom(const Match& analysed);

    Qt::ApplicationState m_state = QGuiApplication::applicationState();
    QStringList m_notices;
    Services m_services;
    QLockFile m_runningMark;
    AppSettings m_settings;
    HomeController m_home;
    SetupController m_setup;
    PlayController m_play;
    ReviewController m_review;
    BoardTools m_boardTools{m_services, m_review, this};
    NoteController m_notes{m_review, this};
    EditorController m_editor{m_services, m_play, m_review, this};
    PlayController m_trial;
    PracticeController m_practice;
    RepertoireController m_repertoire{m_services, m_review, this};
    CourseController m_course{m_services, m_play, this};
    PuzzleController m_puzzles{m_services, this};
    ReviewBacklog m_backlog;
    ProgressController m_progress;
    StatsController m_stats;
    SharingController m_sharing{m_services, this};
    PluginsController m_plugins;
    DutiesController m_duties;
    InstallController m_installer;
    ImportController m_importer;
    Inbox m_inbox{m_services, m_importer, this};
    ImportedController m_imported;
    ExportController m_exporter;
    ArchiveController m_archive{m_services, this};
    ExplorerController m_explorer{m_services, m_review, this};
    BackupController m_backup{m_services, this};
    Recipient m_notingHelp;
};

} // namespace kansosen::gui
