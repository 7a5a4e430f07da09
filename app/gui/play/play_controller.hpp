#pragma once

#include "gui/play/clock_display.hpp"
#include "gui/play/play_status.hpp"
#include "gui/play/position_display.hpp"
#include "gui/setup/ai_choice.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace kansosen::gui {

// Shows a LiveMatch, passes the player's actions to it, and paces the moves that need no person.
class PlayController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.play or App.trial")
    Q_PROPERTY(kansosen::gui::PositionDisplay* display READ display CONSTANT)
    Q_PROPERTY(kansosen::gui::ClockDisplay* clocks READ clocks CONSTANT)
    Q_PROPERTY(kansosen::gui::AiChoice* replacement READ replacement CONSTANT)
    Q_PROPERTY(kansosen::gui::PlayStatus status READ status NOTIFY statusChanged)
    // Nothing computes or moves unless this is set.
    Q_PROPERTY(bool running READ running WRITE setRunning NOTIFY runningChanged)
    // The least time, in ms, from one move to an automatic next one, so that both can be seen.
    Q_PROPERTY(int pace MEMBER m_pace NOTIFY paceChanged)
    Q_PROPERTY(bool coached MEMBER m_isCoached NOTIFY coachedChanged)

public:
    PlayController(Services& services, QObject* parent);

    // May throw GameFault.
    void open(Match match);
    [[nodiscard]] LiveMatch* live() { return m_live.get(); }

    [[nodiscard]] PositionDisplay* display() { return &m_display; }
    [[nodiscard]] ClockDisplay* clocks() { return &m_clocks; }
    [[nodiscard]] AiChoice* replacement() { return &m_replacement; }
    [[nodiscard]] PlayStatus status() const { return m_status; }
    [[nodiscard]] bool running() const { return m_running; }
    void setRunning(bool running);

    Q_INVOKABLE void pass();
    Q_INVOKABLE void takeBack();
    Q_INVOKABLE void resign();
    // A nudge, then candidates, then the move, and then none again.
    Q_INVOKABLE void stepHint();
    // Past the coach's warning.
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void retry();

    // Sets `replacement` to the AI in that seat, for replaceAi() to apply once it is edited.
    Q_INVOKABLE void prepareReplacement(int seat);
    Q_INVOKABLE void replaceAi();

    // For when the ratings have taken in a result, which may be this game's.
    void showRating();

signals:
    void statusChanged();
    void runningChanged();
    void paceChanged();
    void coachedChanged();
    void moved(bool wasPass);
    void tookBack();
    void finished();

private:
    template <class Action> void act(Action action);
    void choose(Move move);
    void handle(MatchEvent event);
    void refresh();
    void showClocks();
    [[nodiscard]] QString ratingNote(const Match& match) const;

    Services& m_services;
    PositionDisplay m_display;
    ClockDisplay m_clocks{this};
    AiChoice m_replacement;
    Seat m_replacedSeat = 0;
    std::unique_ptr<LiveMatch> m_live;
    PlayStatus m_status;
    bool m_running = false;
    bool m_isCoached = false;
    int m_pace = 500;
    QTimer m_pacer;
    QTimer m_ticker;
    QElapsedTimer m_sinceMove;
};

} // namespace kansosen::gui
