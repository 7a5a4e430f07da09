import QtQuick
import QtQuick.Layouts
import Kansosen

// The part of the play and review menus that takes games out and brings them in.
ColumnLayout {
    id: entries

    // Before the action, so that the menu can close.
    signal chosen

    spacing: Theme.gap

    MenuEntry {
        objectName: "menu/copy"
        text: qsTr("Copy the moves")
        iconPath: Icons.copy
        onClicked: {
            entries.chosen();
            App.exporter.copyTranscript();
        }
    }

    MenuEntry {
        objectName: "menu/export"
        text: App.exporter.canShare ? qsTr("Share or save as…") : qsTr("Copy or save as…")
        iconPath: Icons.save
        onClicked: {
            entries.chosen();
            App.exporter.offer();
        }
    }

    MenuEntry {
        objectName: "menu/paste"
        text: qsTr("Paste a game")
        iconPath: Icons.paste
        onClicked: {
            entries.chosen();
            App.importer.paste();
        }
    }

    MenuEntry {
        objectName: "menu/open"
        text: qsTr("Open a file")
        iconPath: Icons.folder
        onClicked: {
            entries.chosen();
            App.importer.chooseFiles();
        }
    }
}
