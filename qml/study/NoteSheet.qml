import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// Edits the note that App.notes has begun on. However it is closed, what was typed is kept. If that
// cannot be done it comes back, until the text is mended or the player discards it.
Sheet {
    id: sheet

    readonly property NoteController notes: App.notes
    property string error
    property string savedText

    function save(): void {
        if (input.text !== savedText) {
            error = notes.save(input.text);
            savedText = error ? savedText : input.text;
        }
    }

    function finish(): void {
        forceActiveFocus(); // Commits what an input method is composing.
        save();
        if (!error) {
            close();
        }
    }

    title: notes.title
    firstFocus: input
    onAboutToShow: {
        if (!error) {
            input.text = notes.original;
            input.cursorPosition = input.length;
            savedText = input.text;
        }
    }
    onAboutToHide: save()
    onClosed: if (error) open()

    actions: [
        SheetButton {
            objectName: "deleteNote"
            visible: sheet.notes.original !== "" && !sheet.error
            text: qsTr("Delete")
            onClicked: {
                input.clear();
                sheet.finish();
            }
        },
        SheetButton {
            objectName: "discardNote"
            visible: sheet.error !== ""
            text: qsTr("Discard changes")
            onClicked: {
                input.text = sheet.savedText;
                sheet.close();
            }
        },
        SheetButton {
            objectName: "saveNote"
            text: qsTr("Done")
            primary: true
            onClicked: sheet.finish()
        }
    ]

    TextArea {
        id: input

        objectName: "noteText"
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.textOnAccent
        font.pixelSize: Theme.bodyType
        leftPadding: Theme.margin
        padding: Theme.margin
        selectByMouse: true
        Layout.fillWidth: true
        Layout.minimumHeight: 120
        Accessible.role: Accessible.EditableText
        Accessible.name: sheet.title
        Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
        onTextChanged: {
            sheet.error = "";
            pause.restart();
        }

        background: InputFace {
            focused: input.activeFocus
            wrong: sheet.error !== ""
        }

        // Saving at each pause shows a passed limit in time, and leaves little for a kill to lose.
        Timer {
            id: pause

            interval: 1000
            onTriggered: if (sheet.visible) sheet.save()
        }
    }

    Paragraph {
        objectName: "noteError"
        small: true
        text: sheet.error
        color: Theme.bad

        Spoken {
            text: sheet.error
        }
    }
}
