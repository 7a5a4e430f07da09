#pragma once

#include "core/practice/card_check.hpp"
#include "core/practice/practice.hpp"
#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"
#include "gui/play/line_board.hpp"
#include "gui/review/demonstration.hpp"
#include "gui/review/review_card.hpp"

namespace kansosen::gui {

// A round of the cards that are due, or one mistake tried again from its review.
class PracticeController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.practice")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(kansosen::gui::ReviewCard card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool isAnswered MEMBER m_isAnswered NOTIFY changed)
    // It is not part of the deck's schedule.
    Q_PROPERTY(bool isRehearsal MEMBER m_isRehearsal NOTIFY changed)
    // For the home page. The note is empty while there are no cards at all.
    Q_PROPERTY(int dueCount MEMBER m_dueCount NOTIFY dueChanged)
    Q_PROPERTY(QString dueNote MEMBER m_dueNote NOTIFY dueChanged)
    // gameId, name, due
    Q_PROPERTY(kansosen::gui::RowModel* dueGames READ dueGames CONSTANT)

public:
    PracticeController(Services& services, QObject* parent);

    void rehearse(const PracticeCard& card);

    [[nodiscard]] BoardModel* board() { return m_board.model(); }
    [[nodiscard]] RowModel* dueGames() { return &m_dueGames; }
    [[nodiscard]] int number() const { return static_cast<int>(m_index) + 1; }
    [[nodiscard]] int count() const { return static_cast<int>(m_round.size()); }

    Q_INVOKABLE void countDue();
    Q_INVOKABLE void begin(const QString& gameId); // Empty for all games.
    Q_INVOKABLE void cancelBeginning() { m_check.cancel(); }
    Q_INVOKABLE void giveUp();
    Q_INVOKABLE void showMe();
    Q_INVOKABLE void next();
    Q_INVOKABLE void drop();
    Q_INVOKABLE void leave() { m_demonstration.end(); }

signals:
    void changed();
    void dueChanged();
    void opened();
    void answered(bool isRight);
    void finished();

private:
    [[nodiscard]] const PracticeCard& current() const { return m_round.at(m_index); }
    void start(std::vector<PracticeCard> round, bool isRehearsal);
    void ask();
    void answer(std::optional<Move> move);
    void offerSecondTry(Move move, Attempt attempt);
    void conclude(std::optional<Move> move, Attempt attempt);
    void showAnswer();
    [[nodiscard]] QString schedule(bool isRight);
    bool demonstrateMove();

    Services& m_services;
    LineBoard m_board;
    RowModel m_dueGames;
    CardCheck m_check;
    Demonstration m_demonstration;
    std::vector<PracticeCard> m_round;
    std::size_t m_index = 0;
    Move m_answer = 0;                     // The mistake itself, if the player gave up.
    std::optional<Attempt> m_firstAttempt; // If it was not right.
    ReviewCard m_card;
    ReviewCard m_answerCard;
    bool m_isAnswered = false;
    bool m_isRehearsal = false;
    int m_dueCount = 0;
    QString m_dueNote;
    Recipient m_counting;
};

} // namespace kansosen::gui
