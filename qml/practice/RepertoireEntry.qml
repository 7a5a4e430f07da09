import QtQuick
import QtQuick.Layouts
import Kansosen

// The row of the review's menu that adds the line on the board to the player's repertoire.
MenuEntry {
    id: entry

    required property Sheet owner
    required property list<string> seatNames
    readonly property RepertoireController repertoire: App.repertoire

    component AddButton: SheetButton {
        required property int seat

        objectName: `addLine/${seat}`
        enabled: App.repertoire.canAdd[seat]
        iconPath: Theme.largeText ? "" : Icons.plus
        onClicked: App.repertoire.add(seat)
    }

    objectName: "menu/repertoire"
    text: qsTr("Add to your repertoire")
    iconPath: Icons.plus
    onClicked: {
        owner.close();
        repertoire.offerShownLine();
        sheet.open();
    }

    Sheet {
        id: sheet

        title: qsTr("Add to your repertoire")

        Paragraph {
            objectName: "offeredLine"
            text: entry.repertoire.offeredMoves || qsTr("Go to the position where your line ends. The moves up to it are added.")
        }

        RowLayout {
            spacing: Theme.gap

            AddButton {
                seat: 0
                text: qsTr("As %1").arg(entry.seatNames[0])
            }

            AddButton {
                seat: 1
                text: qsTr("As %1").arg(entry.seatNames[1])
            }
        }

        Paragraph {
            objectName: "addedNote"
            text: entry.repertoire.addedNote
            color: Theme.accentText

            Spoken {
                text: entry.repertoire.addedNote
            }
        }

        SectionTitle {
            text: qsTr("Your repertoire")
        }

        RepertoireList {
            owner: sheet
        }
    }
}
