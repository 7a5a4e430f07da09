import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// A page around a board. Upright: header, `above`, board, `panel` and `actions` from top to bottom.
// Wide: the board on the left and all the rest beside it. Nothing is rebuilt on rotation.
FocusScope {
    id: page

    default property alias panel: panelColumn.data
    property alias above: aboveColumn.data
    // Under the board of a wide page, with the height `belowReserve`.
    property alias below: belowColumn.data
    property alias actions: actionRow.data
    property alias headerButtons: headerRow.data
    property alias title: header.title
    property string subtitle
    // The game's status line replaces the subtitle, unless the page has a better place for it.
    property bool headerShowsStatus: true
    readonly property string boardStatus: board.model?.status ?? ""
    property alias boardModel: board.model
    property alias sharesArrows: board.sharesArrows
    // What `panel` is promised when upright. It is fixed, so the board never jumps as texts change.
    property real panelReserve: 0
    property real belowReserve: 0
    property real sideWidth: usualSideWidth
    // The part of the side's width that `above` and `actions` leave to `panel`, on their right.
    property real spareWidth: 0
    readonly property alias aboveRoom: plan.aboveRoom
    readonly property real usualSideWidth: Math.min(400, Math.max(296, width * 0.44))
    // Whether an upright page puts some of its spare height above the board.
    property bool centred: true

    readonly property bool wide: width > height * 1.1
    readonly property bool roomy: wide ? height >= 560 : height >= 740
    readonly property bool onScreen: StackView.status === StackView.Active && App.inForeground
        && Window.visibility !== Window.Minimized
    // As when the button that had it is hidden or disabled.
    readonly property bool hasLostFocus: activeFocus && (Window.activeFocusItem === page || Window.activeFocusItem?.visible === false)

    signal backWanted
    // Over the board. Towards the user is positive.
    signal wheelTurned(int steps)

    onHasLostFocusChanged: if (hasLostFocus) refocusing.start()

    Timer {
        id: refocusing

        interval: 0
        onTriggered: if (page.hasLostFocus && page.visible) board.forceActiveFocus()
    }

    QtObject {
        id: plan

        readonly property real edge: page.wide && page.roomy ? 24 : Theme.gap
        readonly property real stackTop: header.y + header.height
        readonly property real aboveRoom: aboveColumn.implicitHeight + (aboveColumn.implicitHeight > 0 ? Theme.gap : 0)
        readonly property real freeWidth: page.wide ? page.width - page.sideWidth - 2 * edge - Theme.padding
                                                    : page.width - 2 * edge
        readonly property real freeHeight: page.wide ? page.height - 2 * edge - page.belowReserve
            : actionRow.y - stackTop - aboveRoom - page.panelReserve - 2 * Theme.gap
        readonly property real boardWidth: Math.max(0, Math.floor(Math.min(freeWidth, freeHeight * board.aspectRatio)))
        readonly property real boardHeight: Math.round(boardWidth / board.aspectRatio)
        readonly property real slack: Math.round(Math.max(0, freeHeight - boardHeight) / 2)
        readonly property real boardX: Math.round(edge + (freeWidth - boardWidth) / 2)
        readonly property real columnWidth: page.wide ? page.sideWidth
            : Math.min(page.width - 2 * Theme.margin, Math.max(boardWidth, Theme.readingWidth))
        readonly property real columnX: page.wide ? boardX + boardWidth + Theme.padding
                                                  : Math.round((page.width - columnWidth) / 2)
    }

    PageHeader {
        id: header

        x: plan.columnX - Theme.gap
        y: page.wide ? plan.edge - Theme.gap : 0
        width: plan.columnWidth + 2 * Theme.gap
        height: page.roomy ? Theme.barHeight : Theme.touch
        subtitle: page.headerShowsStatus && page.boardStatus || page.subtitle
        onBackWanted: page.backWanted()

        Row {
            id: headerRow
        }
    }

    ColumnLayout {
        id: aboveColumn

        x: plan.columnX
        y: plan.stackTop + (page.wide || !page.centred ? 0 : Math.min(plan.slack, 96))
        width: plan.columnWidth - page.spareWidth
        spacing: Theme.gap
    }

    Board {
        id: board

        objectName: "board"
        x: plan.boardX
        y: page.wide ? plan.edge + plan.slack : aboveColumn.y + plan.aboveRoom
        width: plan.boardWidth
        height: plan.boardHeight
        room: page.wide ? Qt.size(0, 0) : Qt.size(plan.freeWidth, plan.freeHeight)
        focus: true
        dark: Theme.dark
        accent: Theme.accent
        animated: App.settings.animations
        showLegalMoves: App.settings.legalMoves

        WheelHandler {
            // A touchpad sends a notch of 120 in many small parts.
            property real unspent: 0

            target: null
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            onWheel: event => {
                unspent -= event.angleDelta.y / 120;
                const steps = Math.trunc(unspent);
                unspent -= steps;
                if (steps !== 0) {
                    page.wheelTurned(steps);
                }
            }
        }
    }

    ColumnLayout {
        id: belowColumn

        x: board.x
        y: board.y + board.height + Theme.gap
        width: board.width
        height: Math.max(0, page.belowReserve - Theme.gap)
    }

    ColumnLayout {
        id: panelColumn

        objectName: "panel"
        x: plan.columnX
        y: page.wide ? aboveColumn.y + plan.aboveRoom : board.y + board.height + Theme.gap
        width: plan.columnWidth
        height: actionRow.y - Theme.gap - y
        spacing: Theme.gap
    }

    FirstChoices {
        id: firstChoices

        board: board.model
        x: plan.columnX
        y: actionRow.y
        room: plan.columnWidth - page.spareWidth
    }

    RowLayout {
        id: actionRow

        objectName: "actions"
        visible: !movePrompt.visible
        x: plan.columnX + firstChoices.taken
        y: page.height - height - (page.wide ? plan.edge : page.roomy ? Theme.margin : Theme.gap)
        width: plan.columnWidth - page.spareWidth - firstChoices.taken
        height: Theme.barHeight
        spacing: Theme.gap
    }

    MovePrompt {
        id: movePrompt

        board: board
        x: plan.columnX
        y: actionRow.y + actionRow.height - height
        width: plan.columnWidth - page.spareWidth
    }

    RefusalBubble {
        board: board
    }
}
