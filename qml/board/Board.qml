pragma ComponentBehavior: Bound

import QtQuick
import Kansosen.Board

// Any game's board, as large as fits and centred. It takes keys while it has the focus.
FocusScope {
    id: board

    property BoardModel model
    property bool dark: true
    property bool showLegalMoves: true
    property bool animated: true
    // Leaves Left and Right to the page while there is no cursor, which Escape then puts away.
    property bool sharesArrows: false
    property color accent: "#f2b84b"
    // The space that an upright page has for the board, which may turn to suit it. Otherwise empty.
    property size room
    readonly property real aspectRatio: face.extent.width / face.extent.height
    readonly property bool animating: step.running
    readonly property bool usesKeys: activeFocus && input.focusedTarget >= 0

    // In this item's coordinates.
    function targetCenter(target: int): point {
        const anchor = board.model.anchorOf(target);
        return Qt.point(face.x + anchor.x * face.unit, face.y + anchor.y * face.unit);
    }

    activeFocusOnTab: true
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Board")

    onModelChanged: step.stop()
    onAnimatedChanged: step.stop()

    Keys.onShortcutOverride: event => event.accepted = !(event.modifiers & Qt.AltModifier) && (input.claimsKey(event.key) || input.isHiddenBy(event.key))
    Keys.onPressed: event => {
        const plain = !(event.modifiers & ~Qt.KeypadModifier);
        event.accepted = plain && !input.leaves(event.key) && input.pressKey(event.key, event.isAutoRepeat);
        if (!event.accepted && input.isHiddenBy(event.key)) {
            input.hideFocus();
            event.accepted = true;
        }
    }
    // The key that brought the focus here is released here.
    Keys.onReleased: event => {
        if (event.key === Qt.Key_Tab || event.key === Qt.Key_Backtab) {
            input.showFocus();
        }
    }

    Binding {
        target: board.model
        property: "room"
        value: board.room
        restoreMode: Binding.RestoreNone
    }

    Connections {
        target: board.model

        function onSceneChanged(): void {
            step.stop();
        }

        function onStepped(): void {
            if (board.animated && board.visible) {
                face.progress = 0;
                step.start();
            }
        }

        function onTapRefused(): void {
            if (board.animated) {
                nudge.restart();
            }
        }
    }

    // Everything in motion is a function of this one number and the board's size, so neither a
    // resize nor an interruption can leave a piece astray.
    NumberAnimation {
        id: step

        objectName: "step"
        target: face
        property: "progress"
        from: 0
        to: 1
        duration: 330
    }

    NumberAnimation {
        id: nudge

        target: face
        property: "shake"
        from: 1
        to: 0
        duration: 240
    }

    Item {
        id: face

        readonly property bool empty: !board.model || board.model.size.width <= 0
        readonly property size extent: empty ? Qt.size(1, 1) : board.model.size
        // Pixels in one unit of the view's coordinates.
        readonly property real unit: Math.max(0, Math.min(Math.floor(board.width) / extent.width,
                                                          Math.floor(board.height) / extent.height))
        property real progress: 1
        property real shake: 0

        x: Math.round((board.width - width) / 2)
        y: Math.round((board.height - height) / 2)
        width: Math.round(extent.width * unit)
        height: Math.round(extent.height * unit)
        visible: !empty
        clip: board.animating // Pieces may enter from outside the board.
        transform: Translate {
            x: 5 * face.shake * Math.sin(4 * Math.PI * face.shake)
        }

        BoardLayer {
            id: still

            anchors.fill: parent
            model: board.model
            dark: board.dark
            accent: board.accent
            showLegalMoves: board.showLegalMoves
            animating: board.animating
            liftedCell: input.draggedCell
            hoveredTarget: input.hoveredTarget
            previewedTarget: input.previewedTarget
            focusedTarget: board.activeFocus ? input.focusedTarget : -1
        }

        Repeater {
            model: board.animating && board.model ? board.model.motionCount : 0

            MovingPiece {
                required property int index

                model: board.model
                dark: board.dark
                motion: index
                unit: face.unit
                progress: face.progress
            }
        }

        Repeater {
            model: board.animating ? still.newLines : []

            GrowingLine {
                unit: face.unit
                progress: face.progress
            }
        }

        PieceSprite {
            model: board.model
            dark: board.dark
            cell: input.draggedCell
            visible: cell >= 0
            width: Math.round(1.25 * area.width * face.unit)
            height: Math.round(1.25 * area.height * face.unit)
            x: input.dragPosition.x - width / 2
            y: input.dragPosition.y - height / 2
        }

        BoardInput {
            id: input

            function leaves(key: int): bool {
                return board.sharesArrows && focusedTarget < 0 && (key === Qt.Key_Left || key === Qt.Key_Right);
            }

            function isHiddenBy(key: int): bool {
                return board.sharesArrows && focusedTarget >= 0 && key === Qt.Key_Escape;
            }

            anchors.fill: parent
            model: board.model
        }

        Repeater {
            model: board.model ? board.model.targets : null

            TargetHandle {
                unit: face.unit
                focus: target === input.focusedTarget
                onPressed: board.model.tap(target)
            }
        }
    }
}
