pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Kansosen

// The games that have been brought in from elsewhere, latest first.
FocusScope {
    id: page

    signal backWanted

    objectName: "importedPage"
    StackView.onActivating: App.imported.refresh()

    PageHeader {
        id: header

        x: view.leftMargin - Theme.gap
        width: view.rowWidth + Theme.gap
        title: qsTr("Imported games")
        onBackWanted: page.backWanted()

        IconButton {
            objectName: "openArchive"
            text: qsTr("Archive")
            iconPath: Icons.folder
            onClicked: App.archive.browse()
        }
    }

    GameListView {
        id: view

        anchors.fill: parent
        anchors.topMargin: header.height
        focus: true
        model: App.imported.games
        Accessible.name: header.title

        delegate: ListedGame {
            id: row

            required property string recordId

            objectName: `importedGame/${index}`
            width: view.rowWidth
            onClicked: App.imported.review(recordId)

            IconButton {
                objectName: `removeImport/${row.index}`
                text: qsTr("Remove")
                iconPath: Icons.bin
                ink: Theme.dimText
                onClicked: {
                    removal.recordId = row.recordId;
                    removal.open();
                }
            }
        }
    }

    // Not from within the view's own layout.
    Timer {
        interval: 50
        repeat: true
        running: page.visible && App.imported.hasMore && view.contentY + 2 * view.height > view.contentHeight
        onTriggered: App.imported.loadMore()
    }

    WaitingNote {
        x: view.leftMargin
        y: view.y
        width: view.rowWidth
        waiting: App.imported.games.count === 0 && App.imported.isReading
        iconPath: Icons.paste
        text: qsTr("Fetching your games…")
    }

    EmptyNote {
        objectName: "noImports"
        x: view.leftMargin
        y: view.y
        width: view.rowWidth
        visible: App.imported.games.count === 0 && !App.imported.isReading
        iconPath: Icons.paste
        text: qsTr("Every game that you paste or open for review is kept here.")
    }

    ConfirmSheet {
        id: removal

        property string recordId

        title: qsTr("Remove this game?")
        text: qsTr("Its review and variations go with it. Its practice cards and the file it came from stay.")
        verb: qsTr("Remove")
        onConfirmed: App.imported.remove(recordId)
    }
}
