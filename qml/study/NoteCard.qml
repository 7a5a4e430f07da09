import QtQuick
import QtQuick.Layouts
import Kansosen

// The first lines of the note on the move that is shown. A tap opens all of it, to read or edit.
CardButton {
    id: card

    readonly property NoteController notes: App.notes

    objectName: "noteCard"
    text: notes.shownText || qsTr("Add a note")
    enabled: notes.canEdit
    implicitWidth: 330
    implicitHeight: Theme.scaled(Theme.barHeight)
    verticalPadding: 4
    Layout.fillWidth: true
    Accessible.description: notes.shownText ? qsTr("Edit the note") : ""
    onClicked: {
        notes.editShown();
        editor.show();
    }

    contentItem: RowLayout {
        spacing: Theme.margin

        Icon {
            path: Icons.pencil
            color: card.notes.shownText ? Theme.accentText : Theme.dimText
            size: 20
        }

        PlainText {
            text: card.text
            color: card.notes.shownText ? Theme.text : Theme.dimText
            font.pixelSize: Theme.bodyType - 1
            wrapMode: Text.Wrap
            maximumLineCount: 20
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.ignored: true
        }
    }

    SheetLoader {
        id: editor

        sourceComponent: NoteSheet {}
    }
}
