#include "gui/practice/practice_controller.hpp"

#include "core/base/identity.hpp"
#include "core/base/logging.hpp"
#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

constexpr std::size_t cardsInARound = 10;
constexpr std::size_t mostCounted = 99;

struct Due {
    std::vector<std::pair<Game, std::size_t>> games{};
    std::optional<std::int64_t> next{}; // Only if none is due.
};

Due dueIn(OpenStore& store) {
    try {
        PracticeDeck deck(store);
        forgive_clock(deck, now_ms());
        Due due{deck.due_counts(now_ms(), mostCounted + 1)};
        due.next = due.games.empty() ? deck.next_due() : std::nullopt;
        return due;
    } catch (const Error& failure) {
        write_log(KS_LOG_WARNING, failure.what()); // The stats page reports a store that fails.
        return {};
    }
}

} // namespace

PracticeController::PracticeController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_board(this),
      m_dueGames({"gameId", "name", "due"}, this),
      m_check({services.workspace.choices(), services.searches}, services.workspace.store()),
      m_demonstration([this] { return demonstrateMove(); }) {
    connect(board(), &BoardModel::moveChosen, this, [this](Move move) { answer(move); });
}

void PracticeController::countDue() {
    m_counting.drop_awaited();
    m_services.workspace.store().ask(m_counting, &dueIn, [this](Answer<Due> answer) {
        const Due due = answer.get();
        std::size_t count = 0;
        QList<RowModel::Row> rows;
        for (const auto& [game, cards] : due.games) {
            count += cards;
            rows.append(
                {qt(game.id()), qt(game.name()), static_cast<int>(std::min(cards, mostCounted))});
        }
        m_dueGames.setRows(rows);
        m_dueCount = static_cast<int>(std::min(count, mostCounted));
        m_dueNote.clear();
        if (count > mostCounted) {
            m_dueNote = tr("More than %1 positions are due").arg(mostCounted);
        } else if (count > 0) {
            m_dueNote = tr("%n position(s) due", nullptr, m_dueCount);
        } else if (due.next) {
            m_dueNote =
                tr("All done. The next is due %1").arg(qt(describe_wait(*due.next - now_ms())));
        }
        emit dueChanged();
    });
}

void PracticeController::begin(const QString& gameId) {
    m_services.opening.drop_awaited();
    m_check.cancel();
    m_services.workspace.store().ask(
        m_services.opening,
        [game = gameId.toStdString()](OpenStore& store) {
            return PracticeDeck(store).due(now_ms(), cardsInARound, game);
        },
        [this](Answer<std::vector<PracticeCard>> cards) {
            m_check.check(cards.get(), [this](std::vector<PracticeCard> sound) {
                countDue();
                m_services.attempt([&] { start(std::move(sound), false); });
            });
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
            const Verdict verdict = current().moves().judge(m_answer);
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
    m_firstAttempt.reset();
    m_card = {};
    m_card.headline = tr("Find a better move for %1").arg(qt(line.game().seat_name(mover)));
    m_card.reasons = tr("In the game, move %1 was %2.")
                         .arg(line.number_at(line.length()))
                         .arg(qt(line.current().move_name(current().mistake, language())));
    emit changed();
}

void PracticeController::answer(std::optional<Move> move) {
    m_services.attempt([&] {
        if (m_isAnswered) {
            return;
        }
        const Attempt attempt = move ? attempt_at(current(), *move) : Attempt::wrong;
        if (move && attempt != Attempt::right && !m_firstAttempt) {
            offerSecondTry(*move, attempt);
        } else {
            conclude(move, attempt);
        }
        emit answered(attempt == Attempt::right);
    });
}

void PracticeController::offerSecondTry(Move move, Attempt attempt) {
    const LineOfPlay& line = current().line;
    const QString name = qt(line.current().move_name(move, language()));
    m_firstAttempt = attempt;
    m_board.show(line, line.current().to_move());
    m_card = {};
    m_card.isDoubtful = true;
    m_card.headline = (attempt == Attempt::close ? tr("Close, but there is better than %1")
                                                 : tr("No, there is better than %1"))
                          .arg(name);
    m_card.reasons = tr("You have one more try.");
    emit changed();
}

void PracticeController::conclude(std::optional<Move> move, Attempt attempt) {
    const Position& position = current().line.current();
    m_isAnswered = true;
    m_answer = move.value_or(current().mistake);
    const Verdict verdict = current().moves().judge(m_answer);
    m_answerCard = {};
    m_answerCard.isGood = attempt == Attempt::right;
    m_answerCard.isDoubtful = attempt == Attempt::close;
    m_answerCard.isBad = attempt == Attempt::wrong;
    m_answerCard.setAdvice(current().line, verdict.best, position.to_move());
    m_answerCard.setProved(verdict.is_proved());
    QString pattern = move ? tr("No, there is better than %1") : tr("What was wrong with %1");
    if (attempt == Attempt::right) {
        pattern = verdict.grade == Grade::best ? tr("Yes, %1 is best") : tr("Yes, %1 is as good");
    } else {
        pattern = attempt == Attempt::close ? tr("Close, but there is better than %1") : pattern;
        m_answerCard.setReasons(explain(position, verdict));
    }
    m_answerCard.headline = pattern.arg(qt(position.move_name(m_answer, language())));
    m_answerCard.addSentence(schedule(counts_as_known(m_firstAttempt, attempt)));
    showAnswer();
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
