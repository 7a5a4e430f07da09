#include "gui/learn/puzzle_controller.hpp"

#include "core/base/identity.hpp"
#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

#include <QDate>

namespace kansosen::gui {
namespace {

std::string puzzleDate() {
    return QDate::currentDate().toString(Qt::ISODate).toStdString();
}

PuzzleController::Stage puzzleStage(const PuzzleRun& run) {
    switch (run.stage()) {
    case PuzzleRun::Stage::asking:
        return PuzzleController::Asking;
    case PuzzleRun::Stage::refused:
        return PuzzleController::Refused;
    case PuzzleRun::Stage::solved:
        return PuzzleController::Solved;
    case PuzzleRun::Stage::broken:
        return PuzzleController::Unavailable;
    default:
        return PuzzleController::Waiting;
    }
}

} // namespace

template <class Action> void PuzzleController::act(Action action) {
    m_services.attempt([&] {
        if (!m_run) {
            return;
        }
        const std::size_t before = m_run->line().length();
        action(*m_run);
        keepResult(*m_run);
        if (const LineOfPlay& line = m_run->line(); line.length() > before) {
            emit moved(qt(describe_move(line, line.length(), m_run->solver())),
                       line.moves().back().is_pass);
        }
        show(*m_run);
    });
}

PuzzleController::PuzzleController(Services& services, QObject* parent)
    : QObject(parent), m_services(services),
      m_progress(services.workspace.data_folder(), services.workspace.notify(),
                 services.workspace.disk(), [this] { emit changed(); }),
      m_board(this) {
    m_pacer.setSingleShot(true);
    connect(&m_pacer, &QTimer::timeout, this,
            [this] { act([](PuzzleRun& run) { run.play_pending(); }); });
    connect(board(), &BoardModel::moveChosen, this,
            [this](Move move) { act([move](PuzzleRun& run) { run.play(move); }); });
    m_progress.load();
}

int PuzzleController::rating() const {
    return qRound(m_progress.standing(m_gameId).rating.value);
}

void PuzzleController::open(const QString& gameId) {
    enter(gameId, {});
}

void PuzzleController::openDaily(const QString& gameId) {
    enter(gameId, puzzleDate());
}

bool PuzzleController::hasTriedDaily(const QString& gameId) const {
    return m_progress.standing(gameId.toStdString()).daily == puzzleDate();
}

void PuzzleController::next() {
    m_services.attempt([this] {
        m_date.clear();
        m_dailyFinder.reset();
        m_run.reset();
        if (m_stream) {
            m_stream->prepare();
            takeFromStream();
        }
    });
}

void PuzzleController::tryAgain() {
    act([](PuzzleRun& run) { run.try_again(); });
}

void PuzzleController::showAnswer() {
    act([](PuzzleRun& run) { run.show_answers(); });
}

void PuzzleController::setPaused(bool paused) {
    m_isPaused = paused;
    m_pacer.stop();
    if (!paused && m_run && m_run->has_pending()) {
        m_pacer.start(m_pace);
    }
}

void PuzzleController::close() {
    m_run.reset();
    m_dailyFinder.reset();
    m_stream.reset();
    m_judges.reset();
}

void PuzzleController::enter(const QString& gameId, std::string date) {
    m_services.attempt([&] {
        const Game game = m_services.workspace.plugins().game(gameId.toStdString());
        const PuzzleJudges judges(game, m_services.workspace.choices(), m_services.searches);
        m_services.opening.drop_awaited();
        close();
        m_judges.emplace(judges);
        m_gameId = game.id();
        m_date = std::move(date);
        m_board.forget();
        m_board.show(LineOfPlay(game, game.set_up({}, 0)), 0);
        PuzzleStream& stream = m_stream.emplace(
            judges, random_seed(), [this] { return rating(); },
            [this] { m_services.attempt([this] { takeFromStream(); }); });
        if (isDaily()) {
            findDaily(judges);
        } else {
            stream.prepare();
        }
        showNoPuzzle(Finding);
        m_progress.load();
        emit opened();
    });
}

void PuzzleController::findDaily(const PuzzleJudges& judges) {
    const auto receive = [this](std::optional<WinPuzzle> found, const std::string& error) {
        m_services.attempt([&] {
            if (found && m_stream) {
                begin(std::move(*found));
                m_stream->prepare();
            } else {
                showNoPuzzle(Unavailable, error);
            }
        });
    };
    m_dailyFinder.emplace(judges).find(daily_wish(judges.game(), m_date), receive);
}

void PuzzleController::takeFromStream() {
    if (m_run || isDaily() || !m_stream) {
        return;
    }
    if (std::optional<WinPuzzle> puzzle = m_stream->take()) {
        begin(std::move(*puzzle));
    } else {
        showNoPuzzle(m_stream->is_dry() ? Unavailable : Finding, m_stream->error());
    }
}

void PuzzleController::begin(WinPuzzle puzzle) {
    m_isKept = false;
    m_ratingChange = 0;
    m_board.forget();
    show(m_run.emplace(m_judges.value(), std::move(puzzle), [this] { act([](PuzzleRun&) {}); }));
}

void PuzzleController::keepResult(const PuzzleRun& run) {
    if (m_isKept || (!run.has_failed() && run.stage() != PuzzleRun::Stage::solved)) {
        return;
    }
    m_isKept = true;
    const int before = rating();
    m_progress.record({m_gameId, run.puzzle().difficulty, !run.has_failed(), m_date});
    m_ratingChange = rating() - before;
    if (std::optional<PracticeCard> card = run.card()) {
        card->due = now_ms();
        // Proofs hold for any analyst, so the player's own need not look again.
        card->source = Analysis(m_services.workspace.choices(), m_services.searches)
                           .source_for(run.line().game());
        m_services.workspace.store().post(
            [failed = *card](OpenStore& store) { PracticeDeck(store).save(failed); });
        emit cardAdded();
    }
}

void PuzzleController::show(const PuzzleRun& run) {
    const Stage before = std::exchange(m_stage, puzzleStage(run));
    const std::optional<LineOfPlay>& shown = m_board.shown();
    // The prover's answer must not disturb a move that is half entered.
    if (!shown || shown->move_texts() != run.line().move_texts()) {
        m_board.show(run.line(), run.solver());
    }
    board()->setInteractive(m_stage == Asking);
    std::vector<MoveHint> marks;
    for (const Move move : run.shown_answers()) {
        marks.push_back({move, {}, true, false});
    }
    board()->setHints(std::move(marks));
    m_card = cardOf(run);
    m_hasFailed = run.has_failed();
    m_difficulty = run.puzzle().difficulty;
    setPaused(m_isPaused);
    emit changed();
    if (m_stage != before && (m_stage == Refused || m_stage == Solved)) {
        emit judged(m_stage == Solved);
    }
}

void PuzzleController::showNoPuzzle(Stage stage, const std::string& error) {
    m_stage = stage;
    m_card = {};
    m_card.headline = stage == Finding ? tr("Finding a puzzle…") : tr("No puzzle was found");
    if (stage == Unavailable) {
        m_card.reasons = error.empty() ? tr("A puzzle needs a position where few moves win and "
                                            "every move is proved. None turned up in this game.")
                                       : qt(error);
    }
    m_hasFailed = false;
    m_difficulty = 0;
    m_ratingChange = 0;
    board()->setInteractive(false);
    board()->setHints({});
    emit changed();
}

ReviewCard PuzzleController::cardOf(const PuzzleRun& run) const {
    const LineOfPlay& line = run.line();
    const int limit = run.puzzle().move_limit;
    ReviewCard card;
    if (m_stage == Solved) {
        card.isGood = true;
        card.headline = run.has_failed() ? tr("You got there") : tr("Solved");
        card.reasons = qt(describe_ending(line.game(), {}, line.current(), run.solver()));
    } else if (m_stage == Refused && run.is_too_slow()) {
        card.isDoubtful = true;
        card.headline = tr("That does not win in time");
        card.reasons = tr("Your opponent can now last beyond your %1 moves.").arg(limit);
        card.setProved(true);
    } else if (m_stage == Refused) {
        card.isDoubtful = true;
        card.headline = tr("That lets the win go");
        card.reasons = run.is_lost() ? tr("Your opponent can now force a win.")
                                     : tr("Your opponent can now hold a draw.");
        card.advice = run.card() ? tr("This puzzle will come back in Practice.") : QString();
        card.setProved(true);
    } else if (m_stage == Unavailable) {
        card.headline = tr("This puzzle cannot go on");
        card.reasons = qt(run.error());
    } else if (!run.shown_answers().empty()) {
        const Move move = run.shown_answers().front();
        card.headline = tr("Play %1").arg(qt(line.current().move_name(move, language())));
        card.reasons = run.shown_answers().size() > 1 ? tr("Each marked move wins.") : QString();
    } else if (!run.has_begun() && limit != 0) {
        card.headline = tr("Win as %1").arg(qt(line.game().seat_name(run.solver())));
        card.reasons = tr("Win in %1 moves, against any defence.").arg(limit);
    } else if (!run.has_begun()) {
        card.headline = tr("Win as %1").arg(qt(line.game().seat_name(run.solver())));
        card.reasons = run.puzzle().answers().size() == 1
                           ? tr("Only one move wins. Find it, and play the game out.")
                           : tr("Few moves win. Find one, and play the game out.");
    } else if (run.stage() == PuzzleRun::Stage::judging) {
        card.headline = tr("Checking your move…");
    } else {
        card.isGood = run.is_win_proved();
        card.headline = card.isGood ? tr("Right") : tr("That may win too");
        card.reasons = m_stage == Asking ? tr("Your move. Keep the win.") : QString();
    }
    return card;
}

} // namespace kansosen::gui
