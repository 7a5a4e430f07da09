pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Steps through a game. A move on the board tries it out against the AI.
BoardPage {
    id: page

    readonly property ReviewController review: App.review
    readonly property PositionDisplay display: review.display
    readonly property bool showsSeats: wide ? roomy : height >= 780

    objectName: "reviewPage"
    title: qsTr("Review")
    boardModel: display.board
    panelReserve: (showsSeats ? 60 : 0) + (roomy ? 72 : 52) + 2 * (Theme.touch + Theme.gap)
    Component.onDestruction: review.running = false
    Keys.onPressed: event => {
        const plies = { [Qt.Key_PageUp]: display.ply - 1, [Qt.Key_PageDown]: display.ply + 1,
            [Qt.Key_Home]: 0, [Qt.Key_End]: review.length };
        event.accepted = event.key in plies;
        if (event.accepted) {
            review.goTo(plies[event.key]);
        }
    }

    component Seat: PlayerCard {
        visible: page.showsSeats
        board: page.display.board
        compact: !page.wide
    }

    headerButtons: Caption {
        objectName: "plyCounter"
        height: Theme.touch
        rightPadding: Theme.margin
        text: qsTr("Move %1 of %2").arg(page.display.ply).arg(page.review.length)

        Binding {
            target: page.review
            property: "running"
            value: page.onScreen
            restoreMode: Binding.RestoreNone
        }
    }

    above: Seat {
        player: page.display.farSeat
    }

    actions: [
        BarButton {
            objectName: "stepBack"
            enabled: page.display.ply > 0
            text: qsTr("Back")
            iconPath: Icons.back
            autoRepeat: true
            autoRepeatInterval: 160
            onClicked: page.review.goTo(page.display.ply - 1)
        },
        BarButton {
            objectName: "stepForward"
            enabled: page.display.ply < page.review.length
            text: qsTr("Next")
            iconPath: Icons.next
            autoRepeat: true
            autoRepeatInterval: 160
            onClicked: page.review.goTo(page.display.ply + 1)
        },
        BarButton {
            objectName: "bestMove"
            text: page.review.showsBest ? qsTr("Hide best") : qsTr("Best move")
            iconPath: Icons.hint
            primary: !page.review.showsBest
            selected: page.review.showsBest
            onClicked: {
                // Where the game has ended, the last choice in it is the nearest thing to ask about.
                if (!page.review.showsBest && !page.review.canPlayOn) {
                    page.review.goTo(page.display.ply - 1);
                }
                page.review.showsBest = !page.review.showsBest;
            }
        }
    ]

    Seat {
        player: page.display.nearSeat
    }

    MoveList {
        id: moves

        visible: page.wide && page.roomy
        display: page.display
        selectable: true
        onChosen: ply => page.review.goTo(ply)
    }

    MessageCard {
        objectName: "message"
        text: page.display.advice || page.review.caption
        badge: page.display.adviceBasis
        badgeFilled: page.display.adviceIsProved
    }

    Item {
        visible: !moves.visible
        Layout.fillHeight: true
        Layout.topMargin: -Theme.gap
    }

    RowLayout {
        spacing: 0
        Layout.fillHeight: false

        IconButton {
            objectName: "toStart"
            enabled: page.display.ply > 0
            text: qsTr("To the start")
            iconPath: Icons.first
            onClicked: page.review.goTo(0)
        }

        StepSlider {
            objectName: "scrubber"
            to: page.review.length
            value: page.display.ply
            Layout.fillWidth: true
            Accessible.name: qsTr("Move")
            onMoved: page.review.goTo(Math.round(value))
        }

        IconButton {
            objectName: "toEnd"
            enabled: page.display.ply < page.review.length
            text: qsTr("To the end")
            iconPath: Icons.last
            onClicked: page.review.goTo(page.review.length)
        }
    }

    TrialButtons {
        review: page.review
    }
}
