pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Whether results are shared with a stats server, and how that is going.
Card {
    id: card

    readonly property SharingController sharing: App.sharing
    readonly property bool isOn: sharing.server !== ""

    Layout.fillWidth: true

    contentItem: ColumnLayout {
        spacing: Theme.gap

        Heading {
            text: qsTr("Everyone")
            Layout.fillWidth: true
        }

        Caption {
            objectName: "sharing/status"
            text: Array.of(card.isOn ? qsTr("Sharing with %1").arg(card.sharing.server)
                                     : qsTr("Compare your results with those of your club, class or friends. Kansosen has no server of its own, so one of you runs one and the others join it. Sharing is off."),
                           card.sharing.progress).filter(Boolean).join("\n")
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        Caption {
            objectName: "sharing/trouble"
            visible: card.sharing.trouble !== ""
            text: card.sharing.trouble + " " + (card.isOn ? qsTr("Your games wait here, and are sent later.")
                                                          : qsTr("Kansosen will try again later."))
            color: Theme.bad
            wrapMode: Text.Wrap
            Layout.fillWidth: true
        }

        RowLayout {
            spacing: Theme.gap

            SheetButton {
                objectName: "sharing/retry"
                visible: card.sharing.trouble !== ""
                text: qsTr("Try now")
                onClicked: card.sharing.retry()
            }

            SheetButton {
                objectName: "sharing/help"
                visible: !card.isOn && card.sharing.trouble === ""
                text: qsTr("Get a server")
                onClicked: help.show()

                SheetLoader {
                    id: help

                    sourceComponent: ServerHelpSheet {}
                }
            }

            SheetButton {
                objectName: "sharing/setUp"
                text: card.isOn ? qsTr("Change") : qsTr("Set up sharing")
                onClicked: setUp.show()

                SheetLoader {
                    id: setUp

                    sourceComponent: SharingSheet {}
                }
            }
        }
    }
}
