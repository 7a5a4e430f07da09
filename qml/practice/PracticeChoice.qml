pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// Which game's positions to practise, when several games have some due.
Sheet {
    id: sheet

    function begin(gameId: string): void {
        close();
        App.practice.begin(gameId);
    }

    title: qsTr("Practise which game?")

    Tiles {
        model: App.practice.dueGames

        MenuEntry {
            required property string gameId
            required property string name
            required property int due

            objectName: `practise/${gameId}`
            text: qsTr("%1 (%2)").arg(name).arg(due)
            iconPath: Icons.play
            onClicked: sheet.begin(gameId)
        }
    }

    MenuEntry {
        objectName: "practise/all"
        text: qsTr("All games (%1)").arg(App.practice.dueCount)
        iconPath: Icons.games
        onClicked: sheet.begin("")
    }
}
