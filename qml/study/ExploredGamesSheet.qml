pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// The latest of the archive's games that have the position, each with the move that it played.
Sheet {
    id: sheet

    readonly property int step: 20
    readonly property int most: 200
    readonly property int shown: App.explorer.games.count

    title: qsTr("Games with this position")
    onAboutToShow: App.explorer.listGames(step)

    Tiles {
        model: App.explorer.games
        spacing: 4

        ListedGame {
            objectName: `exploredGame/${index}`
            borderColor: Theme.control
            onClicked: {
                sheet.close();
                App.explorer.openGame(index);
            }
        }
    }

    SheetButton {
        objectName: "moreExploredGames"
        visible: sheet.shown > 0 && sheet.shown < Math.min(sheet.most, App.explorer.gameCount)
        text: qsTr("Show more")
        onClicked: App.explorer.listGames(sheet.shown + sheet.step)
    }

    Paragraph {
        text: sheet.shown >= sheet.most && App.explorer.gameCount > sheet.shown ? qsTr("Filter by player or year to see earlier games.") : ""
        small: true

        // The list is dropped when the archive changes, or when the player's own games arrive late.
        Connections {
            target: App.explorer
            enabled: sheet.visible

            function onChanged(): void {
                if (sheet.shown === 0 && App.explorer.gameCount > 0) {
                    App.explorer.listGames(sheet.step);
                }
            }
        }
    }
}
