pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Backing up and restoring, and how it went. The work goes on if the sheet is closed.
Sheet {
    id: sheet

    readonly property BackupController backup: App.backup
    readonly property bool isWorking: backup.stage === BackupController.Working
    readonly property bool isOffered: backup.stage === BackupController.Offered
    readonly property bool isDone: backup.stage === BackupController.Done
    readonly property bool offersChoice: !isWorking && !isOffered && !isDone

    signal placeWanted
    signal fileWanted

    title: qsTr("Backup and restore")

    actions: [
        SheetButton {
            objectName: "chooseBackup"
            visible: sheet.offersChoice
            text: qsTr("Restore")
            onClicked: sheet.fileWanted()
        },
        SheetButton {
            objectName: "makeBackup"
            visible: sheet.offersChoice
            text: qsTr("Back up")
            primary: true
            onClicked: sheet.placeWanted()
        },
        SheetButton {
            objectName: "cancelBackup"
            visible: sheet.isWorking || sheet.isOffered
            text: qsTr("Cancel")
            onClicked: sheet.backup.cancel()
        },
        SheetButton {
            objectName: "acceptBackup"
            visible: sheet.isOffered
            text: qsTr("Restore")
            primary: true
            onClicked: sheet.backup.accept()
        },
        SheetButton {
            objectName: "backupDone"
            visible: sheet.isDone
            text: qsTr("Done")
            primary: true
            onClicked: sheet.close()
        }
    ]

    Paragraph {
        objectName: "backupStatus"
        text: sheet.backup.status
        color: sheet.backup.stage === BackupController.Failed ? Theme.bad : Theme.text
        Accessible.role: sheet.isWorking ? Accessible.ProgressBar : Accessible.AlertMessage

        Spoken {
            text: sheet.visible && !sheet.isWorking ? sheet.backup.status : ""
        }
    }

    Paragraph {
        objectName: "backupRemarks"
        text: sheet.backup.remarks
    }

    Tiles {
        visible: sheet.backup.parts.count > 0
        model: sheet.backup.parts
        spacing: 4

        RowLayout {
            id: row

            required property int index
            required property string label
            required property string amount

            objectName: `backupPart/${index}`
            Accessible.role: Accessible.StaticText
            Accessible.name: `${label}: ${amount}`

            PlainText {
                text: row.label
                color: Theme.dimText
                Layout.fillWidth: true
                Accessible.ignored: true
            }

            PlainText {
                text: row.amount
                font.weight: Font.DemiBold
                Accessible.ignored: true
            }
        }
    }

    Paragraph {
        visible: sheet.backup.stage === BackupController.Idle
        text: qsTr("A backup is one file with your games, reviews, notes, progress and settings. Restore it on any phone or computer: it adds to what is there.")
    }

    Paragraph {
        objectName: "notInBackup"
        visible: sheet.backup.stage === BackupController.Idle || sheet.isDone
        text: qsTr("The archive is not in a backup, so keep the files of games that you added to it. Nor are plugins, the options of AIs, passwords or your choice to share results.")
        small: true
    }
}
