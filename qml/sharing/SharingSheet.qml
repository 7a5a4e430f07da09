import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// Says what sharing sends, and takes the server's address.
Sheet {
    id: sheet

    property string error

    function submit(): void {
        error = App.sharing.turnOn(input.text);
        if (!error) {
            close();
        }
    }

    title: qsTr("Share your results")
    onAboutToShow: {
        error = "";
        input.text = App.sharing.server;
    }

    actions: [
        SheetButton {
            objectName: "sharing/stop"
            visible: App.sharing.server !== ""
            text: qsTr("Stop sharing")
            onClicked: {
                App.sharing.turnOff();
                sheet.close();
            }
        },
        SheetButton {
            objectName: "sharing/start"
            text: qsTr("Share")
            primary: true
            onClicked: sheet.submit()
        }
    ]

    SectionTitle {
        text: qsTr("The server's address")
    }

    TextField {
        id: input

        objectName: "sharing/address"
        placeholderText: "https://example.org"
        placeholderTextColor: Theme.dimText
        color: Theme.text
        font.pixelSize: Theme.bodyType
        leftPadding: Theme.margin
        rightPadding: Theme.margin
        selectByMouse: true
        inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoAutoUppercase
        Layout.fillWidth: true
        Accessible.role: Accessible.EditableText
        Accessible.name: qsTr("The server's address")
        onAccepted: sheet.submit()

        background: InputFace {
            focused: input.activeFocus
            wrong: sheet.error !== ""
        }
    }

    Caption {
        objectName: "sharing/error"
        visible: sheet.error !== ""
        text: sheet.error
        color: Theme.bad
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    SectionTitle {
        text: qsTr("What is sent")
    }

    Paragraph {
        text: qsTr("Each game that you finish from now on against an AI, without help: a random number for that game, its rules, start and moves, your side, the AI with its version and level, and whether you resigned or ran out of time, which counts as a loss.")
    }

    Paragraph {
        text: qsTr("No name, no device id and no time of play. Like any website, the server sees your network address. You can take your games back at any time.")
    }

    SheetButton {
        objectName: "sharing/withdraw"
        visible: App.sharing.canWithdraw
        text: qsTr("Take back my games")
        Layout.fillWidth: true
        onClicked: {
            App.sharing.withdraw();
            sheet.close();
        }
    }

    Paragraph {
        visible: App.sharing.canWithdraw
        text: qsTr("This stops sharing, and deletes every game that you have sent from the server. Your own results stay here.")
        small: true
    }
}
