#include "gui/practice/drill_controller.hpp"

#include "core/base/identity.hpp"
#include "core/practice/practice.hpp"
#include "core/record/wording.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {

DrillController::DrillController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_board(this) {
    m_pacer.setSingleShot(true);
    connect(&m_pacer, &QTimer::timeout, this, &DrillController::playPending);
    connect(board(), &BoardModel::moveChosen, this, &DrillController::answer);
}

template <class Action> void DrillController::act(Action action) {
    m_services.attempt([&] {
        if (m_drill) {
            action(*m_drill);
            show(*m_drill);
        }
    });
}

void DrillController::open(Drill drill) {
    m_drill = std::move(drill);
    m_board.forget();
    act([this](const Drill& begun) { m_card = cardOf(begun); });
    emit opened();
}

void DrillController::showAnswer() {
    act([this](Drill& drill) {
        if (drill.is_asking()) {
            drill.show_answer();
            m_card = cardOf(drill);
        }
    });
}

void DrillController::next() {
    m_board.forget();
    act([this](Drill& drill) {
        drill.next();
        m_card = cardOf(drill);
    });
}

void DrillController::setPaused(bool paused) {
    m_isPaused = paused;
    m_pacer.stop();
    if (!paused && m_drill && m_drill->has_pending()) {
        m_pacer.start(m_pace);
    }
}

void DrillController::answer(Move move) {
    if (!isAsking()) {
        return;
    }
    Drill::Reply reply = Drill::Reply::right;
    act([&](Drill& drill) {
        const QString name = qt(drill.played().current().move_name(move, language()));
        reply = drill.play(move);
        m_card = cardOf(drill);
        if (reply == Drill::Reply::also_yours) {
            m_card.isGood = true;
            m_card.headline = tr("Yes, %1 is in your repertoire too").arg(name);
            m_card.reasons = tr("You have another move here. Play that one for this line.");
        } else if (reply == Drill::Reply::not_yours) {
            m_card.isDoubtful = true;
            m_card.reasons =
                tr("%1 may be a good move, but it is not in your repertoire.").arg(name);
        }
        conclude(drill);
    });
    emit answered(reply != Drill::Reply::not_yours);
}

void DrillController::playPending() {
    act([this](Drill& drill) {
        drill.play_pending();
        conclude(drill);
        const LineOfPlay& line = drill.played();
        emit replied(qt(describe_move(line, line.length(), drill.current().seat)),
                     line.moves().back().is_pass);
    });
}

void DrillController::conclude(const Drill& drill) {
    if (!drill.is_finished()) {
        return;
    }
    m_card = {};
    m_card.isGood = !drill.has_slipped();
    m_card.headline = m_card.isGood ? tr("You know this line") : tr("That is the whole line");
    const std::int64_t now = now_ms();
    const std::optional<RepertoireLine> kept = drill.rescheduled(now);
    m_card.reasons =
        tr("It comes back %1.").arg(qt(describe_wait(kept.value_or(drill.current()).due - now)));
    if (kept) {
        m_services.workspace.store().post(
            [line = *kept](OpenStore& store) { Repertoire(store).reschedule(line); });
        emit rescheduled();
    }
}

void DrillController::show(const Drill& drill) {
    m_board.show(drill.played(), drill.current().seat);
    board()->setInteractive(drill.is_asking());
    std::vector<MoveHint> marks;
    if (const std::optional<Move> move = drill.answer()) {
        marks.push_back({*move, {}, true, false});
    }
    board()->setHints(std::move(marks));
    m_title = qt(repertoire_title(drill.current()));
    setPaused(m_isPaused);
    emit changed();
}

ReviewCard DrillController::cardOf(const Drill& drill) {
    ReviewCard card;
    const LineOfPlay& line = drill.played();
    if (const std::optional<Move> move = drill.answer()) {
        card.headline =
            tr("Your line goes on with %1").arg(qt(line.current().move_name(*move, language())));
        card.advice = tr("Play it to go on.");
    } else {
        card.headline =
            tr("Play your line as %1").arg(qt(line.game().seat_name(drill.current().seat)));
        card.advice = tr("The other side's moves are played for you.");
    }
    return card;
}

} // namespace kansosen::gui
