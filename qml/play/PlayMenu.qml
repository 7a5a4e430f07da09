import QtQuick
import Kansosen

// What the play page offers less often.
Sheet {
    id: menu

    required property PlayController game

    signal newGameWanted
    signal settingsWanted

    title: game.display.gameName

    MenuEntry {
        objectName: "newGame"
        visible: !menu.game.status.isTrial
        text: qsTr("New game")
        iconPath: Icons.plus
        onClicked: {
            menu.close();
            menu.newGameWanted();
        }
    }

    MenuEntry {
        objectName: "resign"
        visible: menu.game.status.canResign
        text: qsTr("Resign")
        iconPath: Icons.flag
        onClicked: {
            menu.close();
            resignation.open();
        }

        ConfirmSheet {
            id: resignation

            title: qsTr("Resign this game?")
            text: menu.game.status.isCounted ? qsTr("It counts as a loss. You can review it afterwards.")
                                             : qsTr("This game is not counted in your statistics.")
            verb: qsTr("Resign")
            onConfirmed: menu.game.resign()
        }
    }

    EditorEntry {
        owner: menu
        board: menu.game.display.board
    }

    ExchangeEntries {
        onChosen: menu.close()
    }

    MenuEntry {
        objectName: "howToPlay"
        text: qsTr("How to play")
        iconPath: Icons.book
        onClicked: {
            menu.close();
            rules.open();
        }

        RulesSheet {
            id: rules

            text: menu.game.display.rules
        }
    }

    MenuEntry {
        objectName: "menu/settings"
        text: qsTr("Settings")
        iconPath: Icons.gear
        onClicked: {
            menu.close();
            menu.settingsWanted();
        }
    }
}
