import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// All that a GameCard does, in one line.
CardButton {
    id: row

    required property string gameId
    required property string name
    required property string tally
    required property BoardModel board
    // Large text leaves the name no room beside the buttons.
    readonly property bool stacked: Theme.largeText && width < 440

    signal setupWanted

    objectName: `game/${gameId}`
    text: qsTr("Play %1").arg(name)
    padding: Theme.gap
    rightPadding: stacked ? Theme.gap : actions.width + 2
    bottomPadding: stacked ? actions.height + 2 : Theme.gap

    contentItem: RowLayout {
        spacing: 10

        BoardThumbnail {
            model: row.board
            dark: Theme.dark
            Layout.preferredWidth: 52
            Layout.preferredHeight: 52
        }

        Column {
            Layout.fillWidth: true

            PlainText {
                width: parent.width
                text: row.name
                font.weight: Font.DemiBold
                font.pixelSize: Theme.bodyType - 1
                wrapMode: Text.Wrap
                elide: Text.ElideRight
                maximumLineCount: 2
                lineHeight: 0.9
            }

            Caption {
                width: parent.width
                text: row.tally
                oneLine: true
            }
        }
    }

    GameActions {
        id: actions

        x: row.width - width - 2
        y: row.stacked ? row.height - height - 2 : Math.round((row.height - height) / 2)
        width: row.stacked ? row.width - 4 : 3 * Theme.touch
        gameId: row.gameId
        name: row.name
        onSetupWanted: row.setupWanted()
    }
}
