import QtQuick
import Kansosen
import Kansosen.Board

// The row of a sheet that takes a board's position to the editor, if its game has one.
MenuEntry {
    required property Sheet owner
    required property BoardModel board

    objectName: "editPosition"
    visible: board.isEditable
    text: qsTr("Edit this position")
    iconPath: Icons.pencil
    onClicked: {
        owner.close();
        App.editor.edit(board);
    }
}
