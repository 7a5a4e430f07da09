import QtQuick
import QtQuick.Layouts
import Kansosen.Board

// Starts a game with the last choices. The small button changes them first.
CardButton {
    id: card

    required property string gameId
    required property string name
    required property string tally
    required property BoardModel board

    signal setupWanted

    objectName: `game/${gameId}`
    text: qsTr("Play %1").arg(name)
    bottomPadding: 4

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
            Layout.rightMargin: 32
            Layout.preferredHeight: 12 + Theme.scaled(16)
        }
    }

    IconButton {
        objectName: `setup/${card.gameId}`
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.bottomMargin: -2
        text: qsTr("Set up %1").arg(card.name)
        iconPath: Icons.sliders
        ink: Theme.accentText
        onClicked: card.setupWanted()
    }
}
