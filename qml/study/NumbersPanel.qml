pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// The review's figures: each side's totals, and then each move with its value and loss.
Card {
    id: panel

    property ReviewController review: App.review
    readonly property int columns: review.display.movesAreBrief && !Theme.largeText && width >= 320 ? 2 : 1
    // In a low panel the totals scroll away with the moves.
    readonly property bool pinsTotals: height >= Theme.scaled(260)

    objectName: "numbersPanel"
    padding: Theme.gap
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Numbers")

    GameNumbers {
        id: figures

        source: panel.visible ? panel.review : null
        onPlyChanged: revealing.restart()
    }

    contentItem: Item {
        SideTotals {
            id: totals

            parent: (panel.pinsTotals ? panel.contentItem : grid.contentItem) as Item
            y: panel.pinsTotals ? 0 : grid.originY - height
            width: grid.width
            numbers: figures
            board: panel.review.display.board
            moveColumns: panel.columns
            onHeightChanged: revealing.restart()
        }

        GridView {
            id: grid

            anchors.fill: parent
            anchors.topMargin: panel.pinsTotals ? totals.height : 0
            topMargin: panel.pinsTotals ? 0 : totals.height
            model: figures.moves
            cellWidth: Math.floor(width / panel.columns)
            cellHeight: Theme.touch
            clip: true
            keyNavigationEnabled: false
            boundsBehavior: Flickable.StopAtBounds
            onHeightChanged: revealing.restart()

            delegate: ValuedMove {
                width: grid.cellWidth
                height: grid.cellHeight
                board: panel.columns === 1 ? panel.review.display.board : null
                borderColor: ply === figures.ply ? Theme.accentText : "transparent"
                onClicked: panel.review.goToGame(ply)
            }

            // Once the view has laid out its rows. At the game's end the totals matter most.
            Timer {
                id: revealing

                interval: 0
                onTriggered: {
                    if (figures.ply < grid.count) {
                        grid.positionViewAtIndex(figures.ply, GridView.Contain);
                    } else if (panel.pinsTotals) {
                        grid.positionViewAtEnd();
                    } else {
                        grid.contentY = grid.originY - grid.topMargin;
                    }
                }
            }
        }

        Caption {
            anchors.fill: parent
            anchors.topMargin: totals.height
            visible: grid.count === 0
            text: qsTr("Each move's value and loss will appear here")
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
