import QtQuick
import Kansosen

// Opens the archive's sheet and its file dialog over any page.
Item {
    id: entry

    signal told(string message)

    PathChooser {
        id: chooser

        objectName: "archiveChooser"
        title: qsTr("Add files of games")
        wantsSeveral: true
        onSeveralChosen: paths => {
            App.archive.browse();
            App.archive.add(paths, App.importer.gameOnScreen);
        }
    }

    SheetLoader {
        id: loader

        sourceComponent: ArchiveSheet {}
    }

    Connections {
        target: App.archive

        function onSheetWanted(): void {
            loader.show();
        }

        function onFilesWanted(): void {
            chooser.choose();
        }

        function onFinished(): void {
            if (App.archive.hasFailed) {
                loader.show();
            } else if (!loader.sheet?.visible) {
                entry.told(App.archive.status);
            }
        }
    }
}
