// What a board shows, and the move being entered on it. Any number of items may draw one model.
#pragma once

#include "core/board/tap_input.hpp"
#include "gui/board/board_scene.hpp"
#include "gui/board/target_list.hpp"

#include <QObject>
#include <QVariant>
#include <QtQml/qqmlregistration.h>

#include <chrono>
#include <functional>
#include <map>

namespace kansosen {
class PositionEditor;
}

namespace kansosen::gui {

struct MoveHint {
    // The last two are for the move that a game went on with.
    enum Mark { Plain, Candidate, Played, Mistaken };

    Move move;
    QString text; // The move's value. May be empty, to mark only the best move.
    bool best;
    bool proved;
    Mark mark = Plain;
    bool isMinor = false; // Shown only on a choice, or once its move has been begun.
};

class BoardModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A board's model is filled from C++")
    // In the view's coordinates. Empty while nothing is shown.
    Q_PROPERTY(QSizeF size READ size NOTIFY sceneChanged)
    // The space that an upright page has for the board, which may turn to suit it. Otherwise empty.
    Q_PROPERTY(QSizeF room READ room WRITE setRoom NOTIFY roomChanged)
    Q_PROPERTY(bool isTurned READ isTurned NOTIFY sceneChanged)
    Q_PROPERTY(int motionCount READ motionCount NOTIFY sceneChanged)
    // Whether the position shown can be taken to an editor.
    Q_PROPERTY(bool isEditable READ isEditable NOTIFY sceneChanged)
    Q_PROPERTY(QAbstractItemModel* targets READ targets CONSTANT)
    // The game's line about the position, or its prompt for a move's first tap. Often empty.
    Q_PROPERTY(QString status READ status NOTIFY marksChanged)
    // What a half-entered move still needs. Empty while a piece has only been picked up.
    Q_PROPERTY(QString prompt READ prompt NOTIFY marksChanged)
    // Those on offer, each with target, label, hasPiece, description, and its hint's value, isBest,
    // isProved and isMistaken. A tap on the target picks one.
    Q_PROPERTY(QVariantList choices READ choices NOTIFY marksChanged)

public:
    using QObject::QObject;

    // Animates if a step is given, and otherwise jumps. Clears the hints and any half-entered move.
    // Throws GameFault, and then leaves the old board.
    void show(const Game& game, const Position& position, Seat viewer,
              const std::optional<BoardStep>& step = {}, Placements numbers = {});

    // The same for an editor's draft, on which taps and drags are passed on instead of making
    // moves.
    void showDraft(const PositionEditor& editor, const std::optional<BoardStep>& step = {});
    void clear();

    [[nodiscard]] QSizeF room() const { return m_room; }
    void setRoom(QSizeF room);

    // As the player asks. It holds for all that is shown from now on.
    [[nodiscard]] Turning turning() const { return m_turning; }
    void setTurning(Turning turning);

    // On the pieces of the position that is shown.
    void setNumbers(Placements numbers);

    // Empty for none.
    void setLastMove(std::vector<Tap> taps);

    // Whether taps may choose a move now. At first they may not.
    void setInteractive(bool interactive);

    // List better moves first: where several begin on one target, it shows the first one's value.
    void setHints(std::vector<MoveHint> hints);

    // nullptr while nothing is shown.
    [[nodiscard]] const BoardScene* scene() const { return m_scene ? &*m_scene : nullptr; }
    [[nodiscard]] const TapInput& input() const { return m_input; }
    [[nodiscard]] const std::vector<Tap>& lastMove() const { return m_lastMove; }
    [[nodiscard]] bool acceptsTaps() const { return m_scene && m_interactive && !m_moveChosen; }
    [[nodiscard]] bool isDraft() const { return m_scene && !m_scene->position; }
    [[nodiscard]] bool isTurned() const { return m_scene && m_scene->isTurned; }
    [[nodiscard]] bool isEditable() const;
    [[nodiscard]] QSizeF size() const;
    [[nodiscard]] int motionCount() const;
    [[nodiscard]] QAbstractItemModel* targets() { return &m_targets; }
    [[nodiscard]] QString status() const;
    [[nodiscard]] QString prompt() const;
    [[nodiscard]] QVariantList choices() const;
    [[nodiscard]] std::vector<Tap> choiceTaps() const;

    // Where the next tap may go, sorted. None while taps are not accepted.
    [[nodiscard]] std::vector<Target> legalTargets() const;

    // For each target that may come next, the hint of the best move that goes through it.
    [[nodiscard]] std::map<Target, MoveHint> targetHints() const;

    // The taps of each best move that needs several, unless another move has been begun.
    [[nodiscard]] std::vector<std::vector<Tap>> bestPaths() const;

    // The same for the move that is marked as mistaken. Empty if it needs only one.
    [[nodiscard]] std::vector<Tap> mistakenPath() const;

    // Whether a tap on the target now would be the second half of a double tap that made a move.
    [[nodiscard]] bool isDoubleTap(Target target) const;

    // What times a double tap. Tests bring their own.
    using Clock = std::chrono::steady_clock;
    void setClock(std::function<Clock::time_point()> now) { m_now = std::move(now); }

    // The centre of the cell that shows the target's markers, in the view's coordinates.
    Q_INVOKABLE QPointF anchorOf(int target) const;

    Q_INVOKABLE void tap(int target);

    // Whether a drag may begin there: a move does, or a half-entered one goes on from there.
    [[nodiscard]] bool canPickUp(Target source) const;
    void pickUp(Target source);

    // A tap that ends a drag, so that the piece does not slide there a second time.
    void drop(Target target);

    // A drag that picked nothing up. If a piece there cannot move, the player is told why.
    void tug(Target source);

    // Forgets a half-entered move.
    Q_INVOKABLE void cancel();

signals:
    // No further tap is accepted until the next show() or setInteractive(true).
    void moveChosen(int move);
    void tapRefused();
    // After tapRefused, except on a draft.
    void refusalExplained(int target, const QString& reason);
    void tapAccepted();

    // Only for a draft.
    void targetTapped(int target);
    void targetDraggedOver(int target, bool isFirst);

    void sceneChanged();
    void marksChanged();
    void roomChanged();
    // After sceneChanged, if a new room has turned the board either way.
    void turned();
    // After sceneChanged, if there is something to animate.
    void stepped();

private:
    void arriveAt(BoardScene scene, TapInput input, const std::optional<BoardStep>& step);
    void replaceScene(std::optional<BoardScene> scene, TapInput input);
    [[nodiscard]] bool fitsBetterTurned(const BoardScene& scene) const;
    void rearrange();
    void enter(Target target, bool dropped);
    [[nodiscard]] bool isCarriedOnFrom(Target source) const;
    void showHalfMove();
    [[nodiscard]] BoardStep unshownPart(BoardStep step) const;
    void refuse(Target target);
    void refreshMarks();
    [[nodiscard]] QString describe(const TargetArea& area, const Tap* next,
                                   const MoveHint* hint) const;
    [[nodiscard]] QString withPartInMove(const QString& text, Target target, const Tap* next) const;
    [[nodiscard]] static QString withHint(QString text, const MoveHint* hint);

    std::optional<BoardScene> m_scene;
    QSizeF m_room;
    Turning m_turning;
    TapInput m_input;
    TargetList m_targets;
    std::vector<Tap> m_lastMove;
    std::vector<MoveHint> m_hints;
    Target m_droppedOn = KS_NO_TARGET; // If the latest tap ended a drag.
    Target m_finalTap = KS_NO_TARGET;
    std::function<Clock::time_point()> m_now = Clock::now;
    Clock::time_point m_doubleTapEnd;
    bool m_interactive = false;
    bool m_moveChosen = false;
};

} // namespace kansosen::gui
