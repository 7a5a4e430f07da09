pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Games in progress, what is due, and then the games that can be started.
Scroller {
    id: tab

    property bool showsAll: false
    readonly property int usualCount: columnWidth > 700 ? 4 : 3

    signal playWanted(string gameId)
    signal setupWanted(string gameId)

    maximumWidth: Theme.pageWidth

    Tiles {
        model: App.home.unfinished
        columns: tab.columnWidth > 700 && App.home.unfinished.count > 1 ? 2 : 1
        columnSpacing: Theme.margin

        UnfinishedCard {
            visible: index < tab.usualCount || tab.showsAll
            large: playable && tab.height > 400 && (index === 0 || tab.columnWidth > 700 && index === 1)
            onDiscardWanted: {
                discarding.recordId = recordId;
                discarding.open();
            }
        }
    }

    ActionButton {
        visible: App.home.unfinished.count > tab.usualCount && !tab.showsAll
        text: qsTr("All %1 games in progress").arg(App.home.unfinished.count)
        iconPath: Icons.down
        Layout.fillWidth: true
        onClicked: tab.showsAll = true
    }

    PracticeCallout {}

    RepertoireCallout {}

    DailyPuzzleCard {}

    SectionTitle {
        text: qsTr("New game")

        ConfirmSheet {
            id: discarding

            property string recordId

            title: qsTr("Discard this game?")
            text: qsTr("It is deleted, and does not count as a result.")
            verb: qsTr("Discard")
            onConfirmed: App.home.discard(recordId)
        }
    }

    GameList {
        room: tab.columnWidth
        heightToSearchIn: tab.height
        Layout.fillWidth: true
        onPlayWanted: gameId => tab.playWanted(gameId)
        onSetupWanted: gameId => tab.setupWanted(gameId)
        onSearched: tab.scrollTo(y)
    }

    ImportButtons {}
}
