pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// Opens the backup's sheet and its file dialogs over any page.
Item {
    id: entry

    signal told(string message)

    PathChooser {
        id: saver

        objectName: "backupSaver"
        title: qsTr("Save the backup")
        suffixToSave: App.backup.suffix
        suggestedName: App.backup.suggestedName
        onChosen: path => App.backup.saveTo(path)
    }

    PathChooser {
        id: opener

        objectName: "backupOpener"
        title: qsTr("Choose a backup")
        onChosen: path => App.backup.offer(path)
    }

    SheetLoader {
        id: loader

        sourceComponent: BackupSheet {
            onPlaceWanted: saver.choose()
            onFileWanted: opener.choose()
        }
    }

    Connections {
        target: App.backup

        function onSheetWanted(): void {
            loader.show();
        }

        function onFinished(): void {
            if (App.backup.stage !== BackupController.Done || App.backup.remarks !== "") {
                loader.show();
            } else if (!loader.sheet?.visible) {
                entry.told(App.backup.status);
            }
        }
    }
}
