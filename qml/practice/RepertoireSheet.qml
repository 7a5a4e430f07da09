import QtQuick
import Kansosen

// The player's lines, and the way to a round of those that are due.
Sheet {
    id: sheet

    title: qsTr("Your repertoire")

    actions: SheetButton {
        objectName: "drillDue"
        enabled: App.repertoire.dueCount > 0
        text: enabled ? qsTr("Practise what is due") : qsTr("Nothing is due")
        iconPath: Icons.play
        primary: true
        onClicked: {
            App.repertoire.practise("");
            sheet.close();
        }
    }

    RepertoireList {
        owner: sheet
    }
}
