pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The lines of the player's repertoire. A tap drills one.
ColumnLayout {
    id: list

    required property Sheet owner

    spacing: 0
    Layout.fillWidth: true

    Paragraph {
        objectName: "noLines"
        visible: App.repertoire.lines.count === 0
        text: qsTr("Lines that you add in a review appear here, and come back for practice on the home page.")
        small: true
    }

    ConfirmSheet {
        id: removal

        property string lineId

        title: qsTr("Remove this line?")
        verb: qsTr("Remove")
        onConfirmed: App.repertoire.remove(lineId)
    }

    Tiles {
        // Its rows are made only while they can be seen.
        model: list.owner.visible ? App.repertoire.lines : null
        spacing: 0

        RowLayout {
            id: row

            required property int index
            required property string lineId
            required property string title
            required property string moves
            required property string dueNote

            spacing: 0

            TwoLineEntry {
                objectName: `line/${row.index}`
                title: row.title
                detail: `${row.moves}\n${row.dueNote}`
                onClicked: {
                    App.repertoire.practise(row.lineId);
                    list.owner.close();
                }
            }

            IconButton {
                objectName: `removeLine/${row.index}`
                text: qsTr("Remove this line")
                iconPath: Icons.bin
                ink: Theme.dimText
                onClicked: {
                    removal.lineId = row.lineId;
                    removal.text = `${row.title}\n${row.moves}`;
                    removal.open();
                }
            }
        }
    }
}
