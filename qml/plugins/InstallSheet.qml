pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Kansosen

// Follows App.installer from the warning to the outcome.
Sheet {
    id: sheet

    readonly property InstallController installer: App.installer
    readonly property bool asking: installer.stage === InstallController.Asking
    readonly property bool checking: installer.stage === InstallController.Checking
    readonly property bool refused: installer.stage === InstallController.Refused

    signal playWanted(string gameId)

    title: asking ? qsTr("Install this plugin?") : checking ? qsTr("Checking the plugin")
         : refused ? qsTr("Not installed") : qsTr("Installed")
    closePolicy: checking ? T.Popup.CloseOnEscape : T.Popup.CloseOnEscape | T.Popup.CloseOnPressOutside
    onAboutToHide: installer.cancel()

    actions: [
        SheetButton {
            objectName: "closeInstall"
            text: sheet.asking || sheet.checking ? qsTr("Cancel") : qsTr("Close")
            onClicked: sheet.close()
        },
        SheetButton {
            objectName: "startInstall"
            visible: sheet.asking
            text: qsTr("Install")
            primary: true
            onClicked: sheet.installer.start()
        },
        SheetButton {
            property bool copied: false

            objectName: "copyFailures"
            visible: sheet.installer.failures.count > 0
            text: copied ? qsTr("Copied") : qsTr("Copy report")
            onVisibleChanged: copied = false
            onClicked: {
                sheet.installer.copyFailures();
                copied = true;
            }
        },
        SheetButton {
            objectName: "playInstalled"
            visible: sheet.installer.gameId !== ""
            text: qsTr("Play")
            iconPath: Icons.play
            primary: true
            onClicked: {
                sheet.close();
                sheet.playWanted(sheet.installer.gameId);
            }
        }
    ]

    Paragraph {
        text: sheet.installer.fileName
        color: Theme.dimText
        bottomPadding: 4
    }

    Callout {
        objectName: "installMessage"
        text: sheet.asking
            ? qsTr("A plugin is a program. It can read, change and send anything of yours, so install it only if you trust its author.")
            : sheet.installer.message
        iconPath: sheet.checking ? Icons.review : sheet.asking || sheet.refused ? Icons.warning : Icons.check
        tint: sheet.asking || sheet.checking ? Theme.accentText : sheet.refused ? Theme.bad : Theme.good
    }

    Paragraph {
        objectName: "noSandbox"
        visible: sheet.asking
        text: qsTr("Kansosen first runs it to check that it works. That catches mistakes. It is no sandbox, and does not stop a plugin that means harm.")
        small: true
        topPadding: 4
    }

    Rectangle {
        objectName: "installProgress"
        visible: sheet.checking
        implicitHeight: 6
        radius: 3
        color: Theme.control
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        Accessible.role: Accessible.ProgressBar
        Accessible.name: sheet.installer.message

        Rectangle {
            width: Math.max(height, sheet.installer.progress * parent.width)
            height: parent.height
            radius: 3
            color: Theme.accent

            Behavior on width {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
    }

    Tiles {
        model: sheet.installer.failures
        Layout.topMargin: 4

        Card {
            id: failure

            required property int index
            required property string check
            required property string cause

            padding: Theme.margin

            background: Rectangle {
                color: Theme.background
                radius: 12
            }

            contentItem: ColumnLayout {
                spacing: 2

                Paragraph {
                    text: failure.check
                    small: true
                    color: Theme.bad
                    font.weight: Font.DemiBold
                }

                Paragraph {
                    objectName: `failure/${failure.index}`
                    text: failure.cause
                    small: true
                    color: Theme.text
                }
            }
        }
    }
}
