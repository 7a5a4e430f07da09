#pragma once

#include "gui/models/position_display.hpp"
#include "gui/models/services.hpp"

namespace kansosen::gui {

// Steps through a game, finished or not, and starts trial games from it.
class ReviewController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.review")
    Q_PROPERTY(kansosen::gui::PositionDisplay* display READ display CONSTANT)
    Q_PROPERTY(int length READ length NOTIFY changed)
    // What led to the position shown, or how the game ended there.
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(bool canPlayOn READ canPlayOn NOTIFY changed)
    // While this is set, every position that is shown is analysed.
    Q_PROPERTY(bool showsBest READ showsBest WRITE setShowsBest NOTIFY changed)
    // Nothing computes unless this is set.
    Q_PROPERTY(bool running READ running WRITE setRunning NOTIFY changed)

public:
    ReviewController(Services& services, QObject* parent);

    // Shows the last position. May throw GameFault.
    void open(Match match);

    [[nodiscard]] PositionDisplay* display() { return &m_display; }
    [[nodiscard]] int length() const;
    [[nodiscard]] QString caption() const { return m_caption; }
    [[nodiscard]] bool canPlayOn() const { return m_canPlayOn; }
    [[nodiscard]] bool showsBest() const { return m_showsBest; }
    void setShowsBest(bool shown);
    [[nodiscard]] bool running() const { return m_running; }
    void setRunning(bool running);

    Q_INVOKABLE void goTo(int ply);

    // Against the game's AI: from the position shown, or the whole board again from one seat.
    Q_INVOKABLE void playOn();
    Q_INVOKABLE void replayAs(int seat);

signals:
    void changed();
    // The player has seen something that would help in the reviewed game.
    void helped(const std::string& gameId);
    void trialWanted(const kansosen::Match& match);

private:
    [[nodiscard]] LineOfPlay shownLine() const;
    void updateAdvice();
    void tryMove(Move move);
    void startTrial(LineOfPlay line, Seat person);

    Services& m_services;
    PositionDisplay m_display;
    Advisor m_advisor;
    std::optional<Match> m_match;
    QString m_caption;
    bool m_canPlayOn = false;
    bool m_showsBest = false;
    bool m_running = false;
};

} // namespace kansosen::gui
