pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The archive's files, and the ways to add and remove them. Adding goes on if the sheet is closed.
Sheet {
    id: sheet

    readonly property ArchiveController archive: App.archive

    title: qsTr("Archive")

    actions: SheetButton {
        objectName: sheet.archive.isBusy ? "cancelArchiving" : "addToArchive"
        text: sheet.archive.isBusy ? qsTr("Cancel") : qsTr("Add files of games")
        primary: !sheet.archive.isBusy
        onClicked: sheet.archive.isBusy ? sheet.archive.cancel() : sheet.archive.chooseFiles()
    }

    Paragraph {
        objectName: "archiveStatus"
        text: sheet.archive.status
        color: sheet.archive.hasFailed ? Theme.bad : Theme.text
        Accessible.role: sheet.archive.isBusy ? Accessible.ProgressBar : Accessible.AlertMessage

        Spoken {
            text: sheet.visible && !sheet.archive.isBusy ? sheet.archive.status : ""
        }
    }

    Rectangle {
        visible: sheet.archive.isBusy
        implicitHeight: 6
        radius: 3
        color: Theme.control
        Layout.fillWidth: true

        Rectangle {
            width: parent.width * sheet.archive.progress
            height: parent.height
            radius: parent.radius
            color: Theme.accentText
        }
    }

    Paragraph {
        text: qsTr("The explorer on the study board shows what these games played. Your own finished games are always among them.")
        small: true
    }

    Paragraph {
        objectName: "emptyArchive"
        text: sheet.archive.files.count === 0 ? qsTr("The files of games that you add are listed here.") : ""
        small: true
    }

    Tiles {
        model: sheet.archive.files
        spacing: 4

        RowLayout {
            id: row

            required property int index
            required property string name
            required property string gameId
            required property string detail

            objectName: `archived/${index}`
            spacing: 0

            ColumnLayout {
                spacing: 0

                PlainText {
                    text: row.name
                    font.weight: Font.DemiBold
                    Layout.fillWidth: true
                }

                Caption {
                    text: row.detail
                    Layout.fillWidth: true
                }
            }

            IconButton {
                objectName: `removeArchived/${row.index}`
                enabled: !sheet.archive.isBusy
                text: qsTr("Remove %1").arg(row.name)
                iconPath: Icons.bin
                ink: Theme.dimText
                onClicked: {
                    removal.name = row.name;
                    removal.gameId = row.gameId;
                    removal.open();
                }
            }
        }
    }

    ConfirmSheet {
        id: removal

        property string name
        property string gameId

        title: qsTr("Remove from the archive?")
        text: qsTr("The explorer forgets the games of %1, except those that another file has too. The file itself stays.").arg(name)
        verb: qsTr("Remove")
        onConfirmed: sheet.archive.remove(name, gameId)
    }
}
