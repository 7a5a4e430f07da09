pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// Has the AI play into a line of the player's repertoire. It is hidden until there is one.
MenuEntry {
    id: picker

    required property SetupController setup

    function choose(row: int): void {
        setup.line.choose(row);
        sheet.close();
    }

    objectName: "playInto"
    visible: setup.mode === SetupController.AgainstAi && setup.line.lines.count > 0
    text: setup.line.title ? qsTr("Your line: %1").arg(setup.line.title) : qsTr("Play into one of your lines")
    iconPath: Icons.branch
    onClicked: sheet.open()

    Sheet {
        id: sheet

        title: qsTr("Play into which line?")

        Paragraph {
            text: qsTr("The computer follows the line for as long as you do, and then plays by itself. The game counts as assisted, so it is not rated.")
            small: true
        }

        TwoLineEntry {
            objectName: "playInto/none"
            title: qsTr("None")
            detail: qsTr("The computer chooses all its moves")
            onClicked: picker.choose(-1)
        }

        Tiles {
            model: picker.setup.line.lines
            spacing: 0

            TwoLineEntry {
                required property int index
                required property string moves
                required property int seat

                objectName: `playInto/${index}`
                detail: moves
                onClicked: {
                    picker.setup.side = seat;
                    picker.choose(index);
                }
            }
        }
    }
}
