#include "gui/shell/self_test.hpp"

#include "gui/common/qt_text.hpp"
#include "gui/shell/app.hpp"
#include "gui/shell/startup.hpp"

#include <QDir>
#include <QEventLoop>
#include <QQmlApplicationEngine>
#include <QQmlComponent>
#include <QQuickWindow>
#include <QSslSocket>
#include <QTextStream>

namespace kansosen::gui {
namespace {

void report(const QString& line) {
#ifdef Q_OS_ANDROID
    qInfo().noquote() << line; // Standard output is lost there.
#else
    QTextStream(stdout) << line << Qt::endl;
#endif
}

void require(bool holds, const QString& cause) {
    if (!holds) {
        throw std::runtime_error(cause.toStdString());
    }
}

// Each step throws the cause of its failure.
class SelfTest : public QObject {
public:
    explicit SelfTest(QQmlApplicationEngine& engine) : m_engine(engine) {
        connect(&engine, &QQmlEngine::warnings, this, [this](const QList<QQmlError>& warnings) {
            m_warning = m_warning.isEmpty() ? warnings.value(0).toString() : m_warning;
        });
    }

    void run() {
        showWindow();
        checkPages();
        checkTls();
        checkPlugins();
        const std::vector<Game> games = m_app->workspace().plugins().games();
        require(!games.empty(), "No game was found");
        for (const Game& game : games) {
            play(game);
        }
    }

private:
    template <class Condition> void await(const QString& what, Condition holds) {
        // An emulator on a busy machine is slow.
        const QDeadlineTimer deadline(std::chrono::seconds(60));
        do {
            require(!deadline.hasExpired(), "Gave up waiting for " + what);
            QEventLoop loop;
            QTimer::singleShot(5, &loop, &QEventLoop::quit);
            require(loop.exec() == 0 && m_window->isVisible(), "The window was closed");
            require(m_warning.isEmpty(), m_warning);
            require(m_app->notice().isEmpty(), m_app->notice());
        } while (!holds());
    }

    void showWindow() {
        m_window = loadWindow(m_engine);
        require(m_window != nullptr, "The window did not load. " + m_warning);
        m_app = appOf(m_engine);
        m_app->settings()->setVolume(0);
        m_app->settings()->setAnimations(false);
        m_app->play()->setProperty("pace", 0);
        connect(m_window, &QQuickWindow::frameSwapped, this, [this] { ++m_frames; });
        awaitFrame();
    }

    void awaitFrame() {
        m_window->update();
        await("the window to be drawn", [this, before = m_frames] { return m_frames > before; });
    }

    // Finds a QML module that is missing, even if only one dialog uses it.
    void checkPages() {
        for (const QString& file : QDir(":/qt/qml/Kansosen").entryList({"*.qml"})) {
            const QQmlComponent page(&m_engine, QUrl("qrc:/qt/qml/Kansosen/" + file));
            if (page.isError() && file == "SoundBank.qml") {
                report("There is no sound: " + page.errors().value(0).description());
            } else {
                require(!page.isError(), page.errorString().trimmed());
            }
        }
    }

    static void checkTls() {
        const bool hasTls = QSslSocket::supportsSsl();
#ifdef Q_OS_ANDROID
        require(hasTls, "The package's OpenSSL did not load");
#endif
        report(hasTls ? "TLS: " + QSslSocket::sslLibraryVersionString()
                      : "There is no TLS, so https servers cannot be reached");
    }

    void checkPlugins() {
        await("the probes", [this] { return !m_app->workspace().libraries().is_probing(); });
        for (const LibraryEntry& entry : m_app->workspace().libraries().list()) {
            const QString file = qt(to_utf8(entry.path.filename()));
            require(entry.is_in_use, file + " did not load. " + qt(entry.error));
            report("Loaded " + file);
        }
    }

    void play(const Game& game) {
        const QString id = qt(game.id());
        SetupController& setup = *m_app->setup();
        require(setup.prepare(id), m_app->notice());
        setup.opponent()->setLevel(1);
        setup.start();

        PlayController& player = *m_app->play();
        await("the page of " + id, [&] { return player.running(); });
        const Match& match = player.live()->match();
        Random random(1);
        while (awaitTurn(player)) {
            const std::vector<Move> moves = match.position().legal_moves();
            const std::size_t before = match.line().length();
            enter(player, moves.at(random.next() % moves.size()));
            await("the board of " + id + " to take a legal move",
                  [&] { return match.line().length() > before; });
        }
        awaitFrame();

        const std::vector<Result> results = m_app->workspace().store().wait_for(
            [](OpenStore& store) { return store.results().list({}, {}); });
        require(std::ranges::count(results, match.record().id, &Result::id) == 1,
                "The result of " + id + " was not stored");
        report(QString("Played %1 against %2 in %3 moves")
                   .arg(id, qt(setup.opponent()->spec().id))
                   .arg(match.line().length()));
    }

    // False once the game is over.
    bool awaitTurn(const PlayController& player) {
        await("the AI's move", [&] {
            const PlayStatus status = player.status();
            require(status.aiError.isEmpty(), status.aiError);
            return status.awaitsPerson || status.isOver;
        });
        return !player.status().isOver;
    }

    static void enter(PlayController& player, Move move) {
        const Position position = player.live()->match().position();
        if (position.is_pass(move)) {
            player.pass();
            return;
        }
        for (const Target target : position.taps(move)) {
            player.display()->board()->tap(target);
        }
    }

    QQmlApplicationEngine& m_engine;
    QQuickWindow* m_window = nullptr;
    App* m_app = nullptr;
    QString m_warning; // The first.
    int m_frames = 0;
};

} // namespace

int runSelfTest(QQmlApplicationEngine& engine) {
    try {
        SelfTest(engine).run();
    } catch (const std::exception& failure) {
        report("Self-test failed: " + QString::fromUtf8(failure.what()).simplified());
        return EXIT_FAILURE;
    }
    report("Self-test passed");
    return EXIT_SUCCESS;
}

} // namespace kansosen::gui
