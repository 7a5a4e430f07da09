import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// Takes a start position that the player types or pastes.
Sheet {
    id: sheet

    property string error

    signal accepted

    title: qsTr("Your own board")
    onAboutToShow: {
        error = "";
        input.text = App.setup.startText;
        input.selectAll();
        input.forceActiveFocus();
    }

    actions: [
        SheetButton {
            text: qsTr("Paste")
            onClicked: {
                input.selectAll();
                input.paste();
            }
        },
        SheetButton {
            objectName: "useStart"
            text: qsTr("Use it")
            primary: true
            onClicked: {
                sheet.error = App.setup.useStart(input.text);
                if (!sheet.error) {
                    sheet.close();
                    sheet.accepted();
                }
            }
        }
    ]

    TextArea {
        id: input

        objectName: "startText"
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.textOnAccent
        font.pixelSize: Theme.headingType
        leftPadding: Theme.margin
        padding: Theme.margin
        selectByMouse: true
        // A number pad has no space, and a start need not be numbers.
        inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
        Layout.fillWidth: true
        Layout.minimumHeight: 92
        Accessible.role: Accessible.EditableText
        Accessible.name: sheet.title
        Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)

        background: InputFace {
            focused: input.activeFocus
            wrong: sheet.error !== ""
        }
    }

    Caption {
        objectName: "startMessage"
        text: sheet.error || App.setup.startHelp
        color: sheet.error ? Theme.bad : Theme.dimText
        wrapMode: Text.Wrap
        Layout.fillWidth: true

        Spoken {
            text: sheet.error
        }
    }
}
