#include "gui/review/review_controller.hpp"

#include "core/history/standing.hpp"
#include "core/record/wording.hpp"
#include "core/review/review_wording.hpp"
#include "gui/common/qt_text.hpp"
#include "gui/review/review_captions.hpp"
#include "gui/review/trial_match.hpp"
#include "gui/review/variation_rows.hpp"

namespace kansosen::gui {

ReviewController::ReviewController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_display(services.workspace.plugins(), this),
      m_variations({"moves", "isShown"}, this), m_lessons(this),
      m_demonstration([this] { return demonstrateMove(); }) {
    connect(m_display.board(), &BoardModel::moveChosen, this, &ReviewController::tryMove);
}

template <class Action> void ReviewController::act(Action action) {
    if (m_live) {
        m_services.attempt(action);
        m_services.attempt([this] { refresh(); });
    }
}

void ReviewController::open(Match match) {
    m_demonstration.end();
    m_live.reset();
    m_display.forget();
    m_display.show(match, match.line(), match.line().length());
    m_line = match.line();
    // A game that still counts as unassisted is analysed only when the player says so.
    m_isAnalysed = !would_help_count(match.record());
    m_needsGrading = true;
    m_live = std::make_unique<LiveReview>(
        std::move(match), m_services.workspace, m_services.searches,
        [this] { act([this] { m_needsGrading = true; }); },
        [this] {
            m_services.attempt([this] { showValues(); });
            emit studied();
        });
    if (m_isAnalysed) {
        analyse();
    }
    refresh();
}

std::size_t ReviewController::branchPly() const {
    return m_demonstration.isOn()
               ? std::min(m_demonstration.firstPly(), common_length(*m_line, review()->line()))
               : common_length(m_line.value(), review()->line());
}

std::size_t ReviewController::gamePly() const {
    return std::min(ply(), branchPly());
}

QString ReviewController::counter() const {
    return m_line ? plyCaption(*m_line, ply()) : QString();
}

void ReviewController::setRunning(bool running) {
    if (std::exchange(m_running, running) != running) {
        m_demonstration.pause();
        emit runningChanged();
        act([this] { m_live->set_running(m_running && m_isAnalysed); });
    }
}

void ReviewController::goTo(int ply) {
    act([&] {
        m_demonstration.pause();
        const auto wanted = static_cast<std::size_t>(std::clamp(ply, 0, length()));
        if (m_demonstration.isOn() && wanted < m_demonstration.firstPly()) {
            m_demonstration.end();
        }
        // Stepping back out of a variation leads on along the game again.
        show(wanted <= branchPly() && !m_demonstration.isOn() ? review()->line() : *m_line, wanted);
    });
}

void ReviewController::goToGame(int ply) {
    if (m_live) {
        goToLine(review()->line(), static_cast<std::size_t>(std::max(ply, 0)));
    }
}

void ReviewController::goToLine(const LineOfPlay& line, std::size_t ply) {
    act([&] {
        m_demonstration.end();
        show(line, std::min(ply, line.length()));
    });
}

void ReviewController::returnToGame() {
    goToGame(m_live ? static_cast<int>(branchPly()) : 0);
}

void ReviewController::goToNextMistake() {
    if (hasMistakes()) {
        const auto next = std::ranges::upper_bound(m_mistakes, gamePly());
        goToGame(static_cast<int>(next != m_mistakes.end() ? *next : m_mistakes.front()));
    }
}

void ReviewController::goToVariation(int index) {
    act([&] {
        m_demonstration.end();
        const LineOfPlay& line = review()->variations().lines().at(static_cast<std::size_t>(index));
        show(line, line.length());
    });
}

void ReviewController::removeVariation(int index) {
    returnToGame();
    act([&] { m_live->remove_variation(static_cast<std::size_t>(index)); });
}

void ReviewController::promoteVariation(int index) {
    act([&] {
        const auto variation = static_cast<std::size_t>(index);
        is_study(review()->match().record()) ? open(m_live->make_main_line(variation))
                                             : m_live->promote_variation(variation);
    });
}

void ReviewController::claim(int seat) {
    act([&] {
        m_live->claim(std::clamp(seat, nobody, 1));
        m_needsGrading = true;
        const std::size_t shown = ply();
        m_display.forget(); // The board may turn round.
        m_display.show(review()->match(), m_line.value(), shown);
    });
}

void ReviewController::gradeFromHere() {
    act([this] {
        m_live->grade_from(gamePly());
        m_needsGrading = true;
    });
}

void ReviewController::analyse() {
    act([this] {
        m_isAnalysed = true;
        m_needsGrading = true;
        emit helped(review()->match().record().id);
        m_live->look_at(studiedLine());
        m_live->set_running(m_running);
        m_live->retry();
    });
}

void ReviewController::setStudyMode(StudyMode mode) {
    if (mode != StudyMode::off) {
        analyse();
    }
    act([&] { m_live->set_study_mode(mode); });
}

void ReviewController::demonstrate(Explanation shown, std::size_t moves) {
    act([&] {
        m_demonstration.begin(studiedLine(), std::move(shown));
        show(m_demonstration.line(), m_demonstration.firstPly() + moves);
    });
}

void ReviewController::showMe() {
    act([this] {
        if (m_demonstration.isOn()) {
            m_demonstration.showNext();
        } else {
            m_demonstration.begin(shownLine(), review()->verdict(ply()).value(),
                                  review()->reasons(review()->line(), ply()));
        }
        show(m_demonstration.line(), m_demonstration.firstPly() + 1);
    });
}

void ReviewController::tryAgain() {
    act([this] {
        emit rehearsalWanted(PracticeCard::from(*review(), review()->line(), gamePly()));
    });
}

void ReviewController::playOn() {
    act([this] {
        const Seat person = review()->match().own_seat();
        startTrial(shownLine(), person != nobody ? person : shownLine().current().to_move());
    });
}

void ReviewController::replayAs(int seat) {
    act([&] { startTrial(review()->line().up_to(0), seat); });
}

void ReviewController::show(LineOfPlay line, std::size_t ply) {
    m_display.show(review()->match(), line, ply);
    m_grades.resize(std::min(m_grades.size(), common_length(line, m_line.value())));
    m_line = std::move(line);
    if (!m_demonstration.isOn()) {
        m_live->look_at(shownLine());
    }
}

void ReviewController::refresh() {
    const AnalysedGame& known = *review();
    const Position& position = m_line.value().at(ply());
    if (m_demonstration.isOn()) {
        m_place = InDemonstration;
    } else {
        m_place = ply() > branchPly()              ? InVariation
                  : ply() == known.line().length() ? AtEnd
                                                   : InGame;
    }
    showValues();
    m_canGradeFromHere = known.match().record().origin == Origin::imported && m_place == InGame &&
                         ply() != known.first_graded();
    m_canPlayOn = !position.is_over();
    m_display.board()->setInteractive(m_canPlayOn);
    // Leaving a position hands the review what was found there.
    const bool isImproved =
        std::exchange(m_improvements, study().improvements()) != study().improvements();
    if (std::exchange(m_needsGrading, false) || isImproved) {
        regrade();
    }
    m_card = currentCard();
    refreshLists();
    emit changed();
}

MoveValues ReviewController::studiedValues() const {
    if (study().is_thinking()) {
        return study().values();
    }
    const LineOfPlay line = studiedLine();
    const std::optional<GradedMoves> moves =
        m_isAnalysed ? review()->moves_at(line, line.length()) : std::nullopt;
    return moves ? moves->values() : MoveValues();
}

void ReviewController::showValues() {
    const MoveValues values = m_demonstration.isOn() ? MoveValues() : studiedValues();
    const bool hasVerdict = ply() < m_line->length() && review()->verdict(*m_line, ply());
    m_display.showValues(values,
                         hasVerdict ? std::optional(m_line->moves()[ply()].move) : std::nullopt);
    m_canShow = !values.empty() && hasVerdict && m_place == InGame;
}

void ReviewController::regrade() {
    const AnalysedGame& known = *review();
    m_heading = importHeading(known.match(), m_services.workspace.plugins());
    m_grades.clear();
    m_mistakes = known.plies_to_learn_from(known.match().own_seat());
    m_isAnalysed ? m_lessons.show(known) : m_lessons.rows()->setRows({});
    m_accuracies = isComplete() ? accuracyCaption(known) : QString();
    emit graded();
}

void ReviewController::refreshLists() {
    const AnalysedGame& known = *review();
    for (std::size_t at = m_grades.size(); at < m_line.value().length(); ++at) {
        m_grades.push_back(known.verdict(*m_line, at).value_or(Verdict()).grade);
    }
    m_display.listMoves(*m_line, m_grades, branchPly());
    m_variations.setRows(
        variationRows(known.variations(), m_place == InVariation ? &*m_line : nullptr));
}

ReviewCard ReviewController::currentCard() const {
    ReviewCard card;
    if (m_place == InDemonstration) {
        card.headline = m_demonstration.claim();
        card.reasons = m_demonstration.moves();
    } else if (m_place == AtEnd) {
        card = summaryCard(*m_live, m_services.workspace.plugins(), m_isAnalysed);
    } else if (m_place == InGame) {
        card = moveCard(*review(), ply(), m_isAnalysed);
        if (const QString shared = m_lessons.titleAround(ply()); !shared.isEmpty()) {
            card.addSentence(ReviewCard::tr("%1.").arg(shared));
        }
    } else {
        card = variationCard(*review(), m_line.value(), ply());
    }
    if (hasFailed() && m_place != InDemonstration && card.advice.isEmpty()) {
        card.reasons = tr("The review has stopped, and keeps what it found. %1.")
                           .arg(qt(m_live->analysis().error()));
    }
    return card;
}

bool ReviewController::demonstrateMove() {
    if (ply() < m_line.value().length()) {
        act([this] { show(*m_line, ply() + 1); });
    }
    return ply() < m_line->length();
}

void ReviewController::tryMove(Move move) {
    act([&] {
        m_demonstration.end();
        LineOfPlay line = shownLine();
        line.play(move);
        line.play_forced_passes();
        show(m_live->follow(line), line.length());
    });
}

void ReviewController::startTrial(LineOfPlay line, Seat person) {
    const Match trial = trialMatch(m_services, review()->match(), std::move(line), person);
    emit helped(review()->match().record().id);
    emit trialWanted(trial);
}

} // namespace kansosen::gui
