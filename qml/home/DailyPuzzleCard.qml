import QtQuick
import QtQuick.Layouts
import Kansosen

// Today's puzzle in the game that was played last.
CardButton {
    id: card

    property bool isTried: false

    function refresh(): void {
        isTried = App.puzzles.hasTriedDaily(App.home.firstGameId);
    }

    objectName: "dailyPuzzle"
    visible: App.home.firstGameId !== ""
    text: qsTr("%1. %2").arg(title.text).arg(note.text)
    horizontalPadding: Theme.padding
    Layout.fillWidth: true
    onClicked: App.puzzles.openDaily(App.home.firstGameId)

    Connections {
        target: App.home

        function onGamesChanged(): void {
            card.refresh();
        }
    }

    Connections {
        target: App.puzzles

        function onChanged(): void {
            card.refresh();
        }
    }

    contentItem: RowLayout {
        spacing: Theme.margin

        ColumnLayout {
            spacing: 1

            Heading {
                id: title

                text: qsTr("Daily puzzle")
                font.pixelSize: Theme.bodyType + 1
                Layout.fillWidth: true
            }

            Caption {
                id: note

                text: (card.isTried ? qsTr("%1 · done for today") : qsTr("%1 · the same for everyone")).arg(App.home.firstGameName)
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }

        Icon {
            path: card.isTried ? Icons.check : Icons.target
            color: card.isTried ? Theme.good : Theme.accentText
            size: 28
        }
    }
}
