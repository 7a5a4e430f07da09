#include "gui/controllers/review_controller.hpp"

#include "core/match/wording.hpp"
#include "gui/models/ai_choice.hpp"
#include "gui/models/qt_text.hpp"

namespace kansosen::gui {

ReviewController::ReviewController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_display(services.workspace.plugins(), this),
      m_advisor(services.workspace, services.searches, [this] {
          m_services.attempt([this] { m_display.showAdvice(m_match.value(), m_advisor); });
      }) {
    connect(m_display.board(), &BoardModel::moveChosen, this, &ReviewController::tryMove);
}

void ReviewController::open(Match match) {
    m_advisor.clear();
    m_showsBest = false;
    m_match.reset();
    m_display.forget();
    m_display.show(match, match.line().length());
    m_match = std::move(match);
    goTo(length());
}

int ReviewController::length() const {
    return m_match ? static_cast<int>(m_match->line().length()) : 0;
}

void ReviewController::setShowsBest(bool shown) {
    m_showsBest = shown;
    m_services.attempt([this] { updateAdvice(); });
}

void ReviewController::setRunning(bool running) {
    m_running = running;
    m_services.attempt([this] { updateAdvice(); });
}

void ReviewController::goTo(int ply) {
    if (!m_match) {
        return;
    }
    m_services.attempt([&] {
        const auto shown = static_cast<std::size_t>(std::clamp(ply, 0, length()));
        const LineOfPlay& line = m_match->line();
        const Record& record = m_match->record();
        m_advisor.clear();
        m_display.show(*m_match, shown);
        m_canPlayOn = !line.at(shown).is_over();
        if (record.ending && shown == line.length()) {
            m_caption = qt(
                describe_ending(line.game(), *record.ending, line.current(), record.lone_person()));
        } else {
            m_caption =
                shown > 0 ? qt(describe_move(line, shown, record.lone_person())) : tr("The start");
        }
        updateAdvice();
    });
}

void ReviewController::playOn() {
    m_services.attempt([this] {
        const Seat person = m_match.value().record().lone_person();
        startTrial(shownLine(), person != nobody ? person : shownLine().current().to_move());
    });
}

void ReviewController::replayAs(int seat) {
    m_services.attempt([&] { startTrial(m_match.value().line().up_to(0), seat); });
}

LineOfPlay ReviewController::shownLine() const {
    return m_match.value().line().up_to(static_cast<std::size_t>(m_display.ply()));
}

void ReviewController::updateAdvice() {
    if (m_match) {
        m_advisor.clear();
        if (m_showsBest && m_running && m_canPlayOn) {
            m_advisor.ask(shownLine());
            emit helped(m_match->record().id);
        }
        m_display.showAdvice(*m_match, m_advisor);
        m_display.board()->setInteractive(m_canPlayOn);
    }
    emit changed();
}

void ReviewController::tryMove(Move move) {
    m_services.attempt([&] {
        LineOfPlay line = shownLine();
        const Seat mover = line.current().to_move();
        line.play(move);
        startTrial(std::move(line), mover);
    });
    m_display.board()->setInteractive(m_canPlayOn);
}

void ReviewController::startTrial(LineOfPlay line, Seat person) {
    const Match& match = m_match.value();
    const std::optional<AiSpec>& facing = match.player(other(person)).ai;
    AiChoice opponent(m_services, nullptr);
    opponent.offer(match.game(), facing.value_or(match.player(person).ai.value_or(AiSpec())));
    Seating seating{.chooser = person, .origin = Origin::review};
    seating.players.at(other(person)) =
        m_services.workspace.ai_player(match.game(), opponent.spec());
    emit helped(match.record().id);
    emit trialWanted(Match(std::move(line), match.record().options, std::move(seating)));
}

} // namespace kansosen::gui
