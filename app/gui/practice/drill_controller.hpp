#pragma once

#include "core/practice/drill.hpp"
#include "gui/common/services.hpp"
#include "gui/play/line_board.hpp"
#include "gui/review/review_card.hpp"

#include <QTimer>

namespace kansosen::gui {

// Shows a Drill, paces the opponent's moves, and stores when each line comes back.
class DrillController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.repertoire.drill")
    Q_PROPERTY(kansosen::gui::BoardModel* board READ board CONSTANT)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(kansosen::gui::ReviewCard card MEMBER m_card NOTIFY changed)
    Q_PROPERTY(int number READ number NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(bool isAsking READ isAsking NOTIFY changed)
    Q_PROPERTY(bool isFinished READ isFinished NOTIFY changed)
    // The time, in ms, before each of the opponent's moves.
    Q_PROPERTY(int pace MEMBER m_pace NOTIFY changed)

public:
    DrillController(Services& services, QObject* parent);

    void open(Drill drill);

    [[nodiscard]] BoardModel* board() { return m_board.model(); }
    [[nodiscard]] int number() const {
        return m_drill ? static_cast<int>(m_drill->index()) + 1 : 0;
    }
    [[nodiscard]] int count() const { return m_drill ? static_cast<int>(m_drill->count()) : 0; }
    [[nodiscard]] bool isAsking() const { return m_drill && m_drill->is_asking(); }
    [[nodiscard]] bool isFinished() const { return m_drill && m_drill->is_finished(); }

    Q_INVOKABLE void showAnswer();
    Q_INVOKABLE void next();
    // The opponent's moves wait while the page is hidden.
    Q_INVOKABLE void setPaused(bool paused);

signals:
    void changed();
    void opened();
    void answered(bool isRight);
    void replied(const QString& description, bool wasPass);
    void rescheduled();

private:
    template <class Action> void act(Action action);
    void answer(Move move);
    void playPending();
    void conclude(const Drill& drill);
    void show(const Drill& drill);
    [[nodiscard]] static ReviewCard cardOf(const Drill& drill);

    Services& m_services;
    LineBoard m_board;
    QTimer m_pacer;
    std::optional<Drill> m_drill;
    QString m_title;
    ReviewCard m_card;
    int m_pace = 600;
    bool m_isPaused = true;
};

} // namespace kansosen::gui
