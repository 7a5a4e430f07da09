import QtQuick
import Kansosen

// The lines that are due, on the home page.
DueCard {
    objectName: "repertoire"
    title: qsTr("Practise your openings")
    dueNote: App.repertoire.dueNote
    dueCount: App.repertoire.dueCount
    onClicked: lines.show()

    SheetLoader {
        id: lines

        sourceComponent: RepertoireSheet {}
    }
}
