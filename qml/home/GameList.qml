pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// A card for each of the games played last, a line for the others, and a search if they are many.
ColumnLayout {
    id: list

    required property real room
    required property real heightToSearchIn
    readonly property HomeController home: App.home
    readonly property int cardColumns: Math.max(2, Math.floor(room / 176))
    readonly property bool isSearching: search.visible && search.text !== ""

    signal playWanted(string gameId)
    signal setupWanted(string gameId)
    signal searched

    spacing: Theme.gap
    // Keeps the field at the top of the page, and the games found above a phone's keyboard.
    Layout.preferredHeight: isSearching ? Math.max(implicitHeight, heightToSearchIn) : -1
    Layout.fillHeight: false

    Binding {
        target: list.home
        property: "recentCount"
        value: list.cardColumns
    }

    Connections {
        target: list.Window.window
        enabled: !list.home.isOnScreen

        function onFrameSwapped(): void {
            list.home.isOnScreen = true;
        }
    }

    SearchField {
        id: search

        objectName: "gameSearch"
        visible: list.home.hasMany
        placeholderText: qsTr("Find a game")
        Accessible.name: placeholderText
        onTextChanged: {
            list.home.query = text;
            if (text) {
                list.searched();
            }
        }
        onCleared: clear()
        // Whoever comes back to the page looks for the game just left, not for the old search.
        onVisibleChanged: clear()
        onAccepted: if (text && list.home.firstFoundId()) list.playWanted(list.home.firstFoundId())

        Shortcut {
            sequence: "Ctrl+F"
            enabled: search.visible
            onActivated: search.forceActiveFocus()
        }
    }

    Tiles {
        model: list.home.recentGames
        columns: list.cardColumns
        spacing: Theme.margin

        GameCard {
            onClicked: list.playWanted(gameId)
            onSetupWanted: list.setupWanted(gameId)
        }
    }

    Tiles {
        model: list.home.otherGames
        columns: Math.max(1, Math.floor(list.room / Theme.scaled(350)))
        columnSpacing: Theme.margin

        GameRow {
            onClicked: list.playWanted(gameId)
            onSetupWanted: list.setupWanted(gameId)
        }
    }

    ActionButton {
        objectName: "allGames"
        visible: list.home.hasMany && !list.home.showsAll && !list.isSearching
        text: qsTr("All %1 games").arg(list.home.gameCount)
        iconPath: Icons.down
        Layout.fillWidth: true
        onClicked: list.home.showsAll = true
    }

    EmptyNote {
        objectName: "noGames"
        visible: list.home.recentGames.count + list.home.otherGames.count === 0
        iconPath: Icons.plugins
        text: list.isSearching ? qsTr("No game has that name. More can be installed under Plugins.")
                               : qsTr("Every installed game appears here. Turn one on, or install one, under Plugins.")
    }

    Item {
        visible: list.isSearching
        Layout.fillHeight: true
    }
}
