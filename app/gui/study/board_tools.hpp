#pragma once

#include "core/exchange/normalising.hpp"
#include "gui/review/review_controller.hpp"

namespace kansosen::gui {

// Numbers, turns and flips the review's board, and opens its game in the standard orientation.
class BoardTools : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.boardTools")
    Q_PROPERTY(bool canNumber MEMBER m_canNumber NOTIFY changed)
    Q_PROPERTY(bool numbered READ numbered WRITE setNumbered NOTIFY changed)
    Q_PROPERTY(bool isTurned READ isTurned NOTIFY changed)
    Q_PROPERTY(bool canNormalise READ canNormalise NOTIFY changed)
    // What normalising would do, or why it would not.
    Q_PROPERTY(QString normalNote READ normalNote NOTIFY changed)

public:
    enum Way { TurnLeft, TurnRight, MirrorAcross, MirrorDown, FallingDiagonal, RisingDiagonal };
    Q_ENUM(Way)

    BoardTools(Services& services, ReviewController& review, QObject* parent);

    [[nodiscard]] bool numbered() const;
    void setNumbered(bool numbered);
    [[nodiscard]] bool isTurned() const { return board().turning() != Turning(); }
    [[nodiscard]] bool canNormalise() const { return !m_isNormal && m_review.isAnalysed(); }
    [[nodiscard]] QString normalNote() const;

    // From how the board lies now.
    Q_INVOKABLE void turn(kansosen::gui::BoardTools::Way way);
    Q_INVOKABLE void straighten() { board().setTurning({}); }

    // Goes on at the same move.
    Q_INVOKABLE void normalise();

signals:
    void changed();
    // The review must have opened it when this returns.
    void reviewWanted(const kansosen::Match& match);

private:
    [[nodiscard]] BoardModel& board() const { return *m_review.display()->board(); }
    void studyGame();

    Services& m_services;
    ReviewController& m_review;
    Normaliser m_normaliser;
    bool m_canNumber = false;
    bool m_isNormal = true;
};

} // namespace kansosen::gui
