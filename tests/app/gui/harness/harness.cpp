#include "app/gui/harness/harness.hpp"

#include "core/base/files.hpp"
#include "core/base/unicode.hpp"
#include "core/history/review_store.hpp"
#include "core/record/move_list.hpp"
#include "gui/common/qt_text.hpp"
#include "support/at_once.hpp"
#include "support/faulty_plugins.hpp"
#include "support/forced_win.hpp"
#include "support/process.hpp"

#include <QDir>
#include <QQuickWindow>

namespace kansosen::test {

using gui::qt;

Harness::Harness(const Path& dataFolder) : m_workspace(dataFolder, [](const std::string&) {}) {}

void Harness::follow(gui::App* app, bool awaitsStore) {
    m_app = app;
    m_awaitsStore = awaitsStore;
}

void Harness::catchUp() {
    // An answer may queue more: a tap reads a save, whose game is saved again and then shown.
    constexpr int longestChain = 4;
    for (int round = 0; m_app != nullptr && round < longestChain; ++round) {
        m_app->workspace().disk().wait_until_idle();
        if (m_awaitsStore) {
            m_app->workspace().store().wait_until_idle();
        }
        QCoreApplication::sendPostedEvents(m_app, QEvent::MetaCall);
    }
}

void Harness::forgetGames() {
    if (m_app != nullptr) {
        for (const Game& game : m_app->workspace().plugins().games()) {
            forget_draft(m_app->workspace().preferences(), game);
            // As for someone who has played before, so that no question comes before a game.
            Preferences& preferences = m_app->workspace().preferences();
            const std::string mode = last_choices_key(game) + "mode";
            preferences.set(mode, preferences.get(mode, "against-ai"));
        }
    }
    catchUp();
    for (const Path& file : files_in(m_workspace.data_folder() / "games", ".json")) {
        std::filesystem::remove(file);
    }
    for (const Result& result : store_of(m_workspace).results().list({}, {})) {
        store_of(m_workspace).results().remove(result.id);
    }
    for (const Attachment& attachment : store_of(m_workspace).results().attachments({})) {
        store_of(m_workspace).results().remove(attachment.id);
    }
}

void Harness::forgetChoices() {
    Preferences& preferences = m_app->workspace().preferences();
    for (const auto& [key, value] : preferences.under("game/")) {
        preferences.set("game/" + key, "");
    }
}

void Harness::saveGame(const QString& game, const QString& moveList, const QString& first,
                       const QString& second) {
    m_workspace.libraries().rescan();
    const Game rules = m_workspace.plugins().game(game.toStdString());
    const auto player = [&](const QString& ai) {
        return ai.isEmpty()
                   ? Player()
                   : m_workspace.choices().ai_player(rules, AiSpec::parse(ai.toStdString()));
    };
    Match match(MoveListFormat(rules).read(moveList.toStdString()), {},
                {.players = {player(first), player(second)}});
    keep_in(m_workspace, match);
}

void Harness::damageResult(const QString& sound, const QString& damaged) {
    catchUp();
    Result result = store_of(m_workspace).results().list({}, {}).at(0);
    result.record = qt(result.record).replace(sound, damaged).toStdString();
    store_of(m_workspace).results().remove(result.id);
    store_of(m_workspace).results().append(result);
}

void Harness::writeFile(const QString& path, const QString& content) {
    write_file_atomically(m_workspace.data_folder() / path.toStdString(), content.toStdString());
}

void Harness::removeFile(const QString& path) {
    std::filesystem::remove(m_workspace.data_folder() / path.toStdString());
}

QStringList Harness::filesIn(const QString& path) {
    catchUp();
    return QDir(qt(to_utf8(m_workspace.data_folder() / path.toStdString()))).entryList(QDir::Files);
}

QUrl Harness::library(const QString& name) {
    const QHash<QString, QString> sound{{"template", TEMPLATE_PLUGIN}, {"frozen", FROZEN_PLUGIN}};
    return QUrl::fromLocalFile(sound.value(name, qt(to_utf8(faulty_library(name.toStdString())))));
}

void Harness::dropLibrary(const QString& name) {
    const Path file = path_from_utf8(library(name).toLocalFile().toStdString());
    const Path folder = user_plugin_folder(m_workspace.data_folder());
    std::filesystem::create_directories(folder);
    std::filesystem::copy_file(file, folder / file.filename());
}

QStringList Harness::bundledLibraries() {
    QStringList paths;
    for (const LibraryEntry& entry : m_workspace.libraries().list()) {
        if (entry.origin == LibraryOrigin::bundled && entry.is_in_use) {
            paths << qt(to_utf8(entry.path));
        }
    }
    return paths;
}

QList<int> Harness::valuedAndStored(gui::ReviewController* review) {
    catchUp();
    const StoredReview stored =
        ReviewStore(store_of(m_workspace), review->review()->match()).load();
    return {static_cast<int>(review->review()->findings().size()),
            static_cast<int>(stored.findings.size())};
}

int Harness::runApp() {
    return run_process(program_folder() / "kansosen", {}).status;
}

QString Harness::savedMoves() {
    catchUp();
    const std::vector<Record> saved = m_workspace.keeper().wait_for_unfinished();
    return saved.empty() ? "no save" : qt(join(saved.front().moves, " "));
}

QStringList Harness::results() {
    catchUp();
    constexpr std::array verdicts{"", "win", "draw", "loss"};
    QStringList lines;
    for (const Result& result : store_of(m_workspace).results().list({}, {})) {
        lines << qt(join({result.game, result.ai, std::to_string(result.level),
                          verdicts.at(result.verdict), result.help != 0 ? "assisted" : "alone"},
                         " "));
    }
    return lines;
}

QString Harness::startOf(const QString& game) {
    return qt(m_workspace.plugins().game(game.toStdString()).set_up({}, 1).text());
}

QString Harness::moves(gui::PlayController* game) {
    catchUp();
    return qt(join(game->live()->match().record().moves, " "));
}

QString Harness::position(gui::PlayController* game) {
    catchUp();
    return qt(game->live()->match().position().text());
}

QString Harness::reviewedMoves(gui::ReviewController* review) {
    return qt(join(review->review()->line().move_texts(), " "));
}

QString Harness::reviewedPosition(gui::ReviewController* review) {
    return qt(review->shownLine().current().text());
}

QList<int> Harness::tapsOf(gui::PlayController* game, const QString& move) {
    const Position& position = game->live()->match().position();
    const std::optional<Move> found =
        move.isEmpty() ? position.legal_moves().at(0) : find_move(position, move.toStdString());
    const std::vector<Target> taps = found ? position.taps(*found) : std::vector<Target>();
    return {taps.begin(), taps.end()};
}

QList<int> Harness::tapsInPuzzle(gui::PuzzleController* puzzles, bool wins) {
    const Position& position = puzzles->run().value().line().current();
    const std::vector<Target> taps = position.taps(move_that(wins, position).value());
    return {taps.begin(), taps.end()};
}

QList<int> Harness::tapsInReview(gui::ReviewController* review, const QString& move) {
    const Position& position = review->review()->line().at(review->gamePly());
    const Move found = move == "best" ? review->review()
                                            ->moves_at(review->review()->line(), review->gamePly())
                                            .value()
                                            .best()
                                            .move
                                      : find_move(position, move.toStdString()).value();
    const std::vector<Target> taps = position.taps(found);
    return {taps.begin(), taps.end()};
}

int Harness::valuesOn(gui::BoardModel* board) {
    return static_cast<int>(std::ranges::count_if(
        board->targetHints(), [](const auto& hint) { return !hint.second.text.isEmpty(); }));
}

void Harness::holdClock(gui::BoardModel* board, bool isHeld) {
    using Clock = gui::BoardModel::Clock;
    board->setClock([isHeld, held = Clock::now()] { return isHeld ? held : Clock::now(); });
}

QString Harness::readFile(const QString& path) {
    catchUp();
    return qt(read_file(m_workspace.data_folder() / path.toStdString(), 1U << 20U));
}

void Harness::screenshot(QObject* window, const QString& name) {
    if (const QString folder = qEnvironmentVariable("KANSOSEN_SCREENSHOTS"); !folder.isEmpty()) {
        QDir().mkpath(folder);
        qobject_cast<QQuickWindow*>(window)->grabWindow().save(folder + "/" + name + ".png");
    }
}

} // namespace kansosen::test
