import QtQuick
import QtQuick.Layouts
import Kansosen

// The home page's way to games from elsewhere.
RowLayout {
    spacing: Theme.gap
    Layout.fillWidth: true

    component Way: ActionButton {
        stacked: Window.width < 560
        implicitHeight: Theme.barHeight
        Layout.fillWidth: true
        Layout.preferredWidth: 1
    }

    Way {
        objectName: "paste"
        text: qsTr("Paste a game")
        iconPath: Icons.paste
        onClicked: App.importer.paste()
    }

    Way {
        objectName: "open"
        text: qsTr("Open a file")
        iconPath: Icons.folder
        onClicked: App.importer.chooseFiles()
    }

    Way {
        objectName: "imported"
        text: qsTr("Imported")
        iconPath: Icons.clock
        onClicked: App.imported.browse()
    }
}
