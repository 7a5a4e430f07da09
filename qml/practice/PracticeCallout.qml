import QtQuick
import Kansosen

// What is due for practice, on the home page.
DueCard {
    objectName: "practice"
    title: qsTr("Practise your mistakes")
    dueNote: App.practice.dueNote
    dueCount: App.practice.dueCount
    enabled: dueCount > 0
    onClicked: App.practice.dueGames.count > 1 ? choice.show() : App.practice.begin("")
    // Cards that are being checked must not open once the player has gone elsewhere.
    onVisibleChanged: if (!visible) App.practice.cancelBeginning()

    SheetLoader {
        id: choice

        sourceComponent: PracticeChoice {}
    }
}
