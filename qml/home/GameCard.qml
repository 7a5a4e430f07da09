import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// Starts a game with the last choices. The small buttons lead to all else about the game.
CardButton {
    id: card

    required property string gameId
    required property string name
    required property string tally
    required property BoardModel board

    signal setupWanted

    objectName: `game/${gameId}`
    text: qsTr("Play %1").arg(name)
    bottomPadding: actions.height + 4

    contentItem: ColumnLayout {
        spacing: 4

        BoardThumbnail {
            model: card.board
            dark: Theme.dark
            Layout.fillWidth: true
            Layout.preferredHeight: card.availableWidth
        }

        PlainText {
            text: card.name
            font.weight: Font.DemiBold
            oneLine: true
            Layout.fillWidth: true
            Layout.topMargin: 6
            Layout.preferredHeight: Theme.scaled(20)
        }

        Caption {
            text: card.tally
            oneLine: true
            verticalAlignment: Text.AlignTop
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.scaled(18)
        }
    }

    Row {
        id: actions

        readonly property real share: (card.width - 2 * x) / children.length

        x: 2
        y: card.height - height - 2

        CardAction {
            objectName: `learn/${card.gameId}`
            width: actions.share
            text: qsTr("Learn %1").arg(card.name)
            word: qsTr("Learn")
            iconPath: Icons.book
            onClicked: App.course.open(card.gameId)
        }

        CardAction {
            objectName: `puzzles/${card.gameId}`
            width: actions.share
            text: qsTr("%1 puzzles").arg(card.name)
            word: qsTr("Puzzles")
            iconPath: Icons.target
            onClicked: App.puzzles.open(card.gameId)
        }

        CardAction {
            objectName: `setup/${card.gameId}`
            width: actions.share
            text: qsTr("Set up %1").arg(card.name)
            word: qsTr("Set up")
            iconPath: Icons.sliders
            onClicked: card.setupWanted()
        }
    }
}
