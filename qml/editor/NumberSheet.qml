import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// Takes the number for one place on the editor's board, and then perhaps for the next.
Sheet {
    id: sheet

    property string error

    function ask(): void {
        error = "";
        input.text = App.editor.askedText;
        open();
        input.selectAll();
        input.forceActiveFocus();
    }

    function submit(goesOn: bool): void {
        error = App.editor.enterNumber(input.text);
        if (error) {
            return;
        }
        if (goesOn && App.editor.hasNextTarget) {
            App.editor.askForNextNumber();
        } else {
            close();
        }
    }

    title: App.editor.askedName

    actions: [
        SheetButton {
            objectName: "setNumber"
            text: qsTr("Done")
            primary: !App.editor.hasNextTarget
            onClicked: sheet.submit(false)
        },
        SheetButton {
            objectName: "nextNumber"
            visible: App.editor.hasNextTarget
            text: qsTr("Next")
            primary: true
            onClicked: sheet.submit(true)
        }
    ]

    RowLayout {
        spacing: Theme.gap

        TextField {
            id: input

            objectName: "number"
            color: Theme.text
            selectionColor: Theme.accent
            selectedTextColor: Theme.textOnAccent
            font.pixelSize: Theme.titleType
            leftPadding: Theme.margin
            maximumLength: 40
            selectByMouse: true
            inputMethodHints: Qt.ImhFormattedNumbersOnly | Qt.ImhNoPredictiveText
            Layout.fillWidth: true
            Accessible.role: Accessible.EditableText
            Accessible.name: sheet.title
            Accessible.description: App.editor.askedRange
            onAccepted: sheet.submit(true)

            background: InputFace {
                focused: input.activeFocus
                wrong: sheet.error !== ""
            }
        }

        // Many phones' number pads have no minus.
        ActionButton {
            objectName: "changeSign"
            text: "+/−"
            fill: Theme.control
            Accessible.name: qsTr("Change the sign")
            onClicked: input.text = /^[-−－]/.test(input.text) ? input.text.slice(1) : "−" + input.text.replace(/^\+/, "")
        }
    }

    Caption {
        objectName: "numberMessage"
        text: sheet.error || App.editor.askedRange
        color: sheet.error ? Theme.bad : Theme.dimText
        wrapMode: Text.Wrap
        Layout.fillWidth: true
        Accessible.role: sheet.error ? Accessible.AlertMessage : Accessible.StaticText
        Accessible.name: text
    }
}
