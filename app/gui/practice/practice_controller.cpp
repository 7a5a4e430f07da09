#include "gui/practice/practice_controller.hpp"

#include "core/base/identity.hpp"
#include "core/base/logging.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

constexpr std::size_t cardsInARound = 10;
constexpr std::size_t mostCounted = 99;

struct Due {
    std::size_t count = 0;
    std::optional<std::int64_t> next{}; // Only if none is due.
};

Due dueIn(OpenStore& store) {
    try {
        PracticeDeck deck(store);
        forgive_clock(deck, now_ms());
        const std::size_t count = deck.due_count(now_ms(), mostCounted + 1);
        return {count, count == 0 ? deck.next_due() : std::nullopt};
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The stats page reports a store that fails.
        return {};
    }
}

} // namespace

PracticeController::PracticeController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_board(this),
      m_demonstration([this] { return demonstrateMove(); }) {
    connect(board(), &BoardModel::moveChosen, this, [this](Move move) { answer(move); });
}

void PracticeController::countDue() {
    m_counting.drop_awaited();
    m_services.workspace.store().ask(m_counting, &dueIn, [this](Answer<Due> answer) {
        const Due due = answer.get();
        m_dueCount = static_cast<int>(std::min(due.count, mostCounted));
        m_dueNote.clear();
        if (due.count > mostCounted) {
            m_dueNote = tr("More than %1 positions are due").arg(mostCounted);
        } else if (due.count > 0) {
            m_dueNote = tr("%n position(s) due", nullptr, m_dueCount);
        } else if (due.next) {
            m_dueNote =
                tr("All done. The next is due %1").arg(qt(describe_wait(*due.next - now_ms())));
        }
        emit dueChanged();
    });
}

void PracticeController::begin() {
    m_services.opening.drop_awaited();
    m_services.workspace.store().ask(
        m_services.opening,
        [](OpenStore& store) { return PracticeDeck(store).due(now_ms(), cardsInARound); },
        [this](Answer<std::vector<PracticeCard>> cards) {
            countDue();
            start(cards.get(), false);
        });
}

void PracticeController::rehearse(const PracticeCard& card) {
    m_services.attempt([&] { start({card}, true); });
}

void PracticeController::giveUp() {
    answer(std::nullopt);
}

void PracticeController::showMe() {
    m_services.attempt([this] {
        if (!m_demonstration.isOn()) {
            const Verdict verdict = judge(current().values, m_answer);
            m_demonstration.begin(current().line, verdict,
                                  explain(current().line.current(), verdict));
        } else if (m_demonstration.hasNext()) {
            m_demonstration.showNext();
        } else {
            showAnswer();
            return;
        }
        m_board.show(m_demonstration.line().up_to(m_demonstration.firstPly() + 1),
                     current().line.current().to_move());
        m_card = {};
        m_card.headline = m_demonstration.claim();
        m_card.reasons = m_demonstration.moves();
        emit changed();
    });
}

void PracticeController::next() {
    m_demonstration.end();
    if (m_index + 1 >= m_round.size()) {
        emit finished();
        return;
    }
    ++m_index;
    m_services.attempt([this] { ask(); });
}

void PracticeController::drop() {
    if (m_services.attempt([this] { drop_card(m_services.workspace.store(), current()); })) {
        next();
    }
}

void PracticeController::start(std::vector<PracticeCard> round, bool isRehearsal) {
    if (!round.empty()) {
        m_demonstration.end();
        m_round = std::move(round);
        m_index = 0;
        m_isRehearsal = isRehearsal;
        ask();
        emit opened();
    }
}

void PracticeController::ask() {
    const LineOfPlay& line = current().line;
    const Seat mover = line.current().to_move();
    m_board.forget();
    m_board.show(line, mover);
    board()->setInteractive(true);
    m_isAnswered = false;
    m_card = {};
    m_card.headline = tr("Find a better move for %1").arg(qt(line.game().seat_name(mover)));
    m_card.reasons = tr("In the game, move %1 was %2.")
                         .arg(line.number_at(line.length()))
                         .arg(qt(line.current().move_name(current().mistake, language())));
    emit changed();
}

void PracticeController::answer(std::optional<Move> move) {
    m_services.attempt([&] {
        if (std::exchange(m_isAnswered, true)) {
            return;
        }
        const Position& position = current().line.current();
        m_answer = move.value_or(current().mistake);
        const Verdict verdict = judge(current().values, m_answer);
        const bool isRight = move && solves(current(), *move);
        const QString name = qt(position.move_name(m_answer, language()));
        m_answerCard = {};
        m_answerCard.isGood = isRight;
        m_answerCard.isBad = !isRight;
        m_answerCard.setAdvice(current().line, verdict.best, position.to_move());
        if (isRight) {
            m_answerCard.headline =
                (verdict.grade == Grade::best ? tr("Yes, %1 is best") : tr("Yes, %1 is as good"))
                    .arg(name);
        } else {
            m_answerCard.headline =
                (move ? tr("No, there is better than %1") : tr("What was wrong with %1")).arg(name);
            m_answerCard.setReasons(explain(position, verdict));
        }
        m_answerCard.addSentence(schedule(isRight));
        showAnswer();
        emit answered(isRight);
    });
}

void PracticeController::showAnswer() {
    m_demonstration.end();
    m_board.show(current().line, current().line.current().to_move());
    board()->setInteractive(false);
    m_board.showValues(current().values, m_answer);
    m_card = m_answerCard;
    emit changed();
}

QString PracticeController::schedule(bool isRight) {
    QString note;
    if (!m_isRehearsal) {
        m_services.attempt([&] {
            const std::int64_t now = now_ms();
            const std::optional<std::int64_t> due =
                answer_card(m_services.workspace.store(), current(), isRight, now);
            note = due ? tr("This position comes back %1.").arg(qt(describe_wait(*due - now)))
                       : tr("You have learned this one.");
        });
    }
    return note;
}

bool PracticeController::demonstrateMove() {
    bool hasMore = false;
    m_services.attempt([&] {
        const LineOfPlay line = m_demonstration.line();
        const std::size_t next = std::min(m_board.shown().value().length() + 1, line.length());
        m_board.show(line.up_to(next), current().line.current().to_move());
        hasMore = next < line.length();
    });
    return hasMore;
}

} // namespace kansosen::gui
