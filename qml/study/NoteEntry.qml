import QtQuick
import Kansosen

// A menu's way to the note on the move that is shown.
MenuEntry {
    id: entry

    required property Sheet owner

    objectName: "menu/note"
    visible: App.notes.canEdit
    text: App.notes.text ? qsTr("Edit the note") : qsTr("Add a note")
    iconPath: Icons.pencil
    onClicked: {
        App.notes.edit();
        entry.owner.close();
        editor.open();
    }

    NoteSheet {
        id: editor
    }
}
