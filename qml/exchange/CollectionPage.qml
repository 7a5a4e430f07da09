pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// The games of a file, to search and to pick from.
FocusScope {
    id: page

    readonly property CollectionModel list: App.importer.list

    signal backWanted

    objectName: "collectionPage"

    ColumnLayout {
        id: top

        x: view.leftMargin
        width: view.rowWidth
        spacing: 0

        PageHeader {
            title: page.list.title
            Layout.leftMargin: -Theme.gap
            Layout.preferredHeight: Theme.barHeight
            onBackWanted: page.backWanted()

            Caption {
                objectName: "gameCount"
                text: page.list.count === page.list.total ? qsTr("%Ln game(s)", "", page.list.total)
                                                          : qsTr("%L1 of %L2").arg(page.list.count).arg(page.list.total)
                leftPadding: Theme.gap
            }
        }

        GridLayout {
            columns: view.rowWidth > 520 ? 3 : 1
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            SearchField {
                id: search

                text: page.list.query
                placeholderText: Theme.largeText ? qsTr("Search the games") : qsTr("Name, event, date, result or moves")
                Accessible.name: qsTr("Search the games")
                onTextChanged: page.list.query = text
                onCleared: page.list.query = ""
            }

            ActionButton {
                objectName: "badGames"
                visible: page.list.badCount > 0
                text: qsTr("%L1 cannot be read").arg(page.list.badCount)
                iconPath: Icons.warning
                selected: page.list.onlyBad
                Layout.fillWidth: view.rowWidth <= 520
                Accessible.role: Accessible.CheckBox
                Accessible.checkable: true
                Accessible.checked: selected
                onClicked: page.list.onlyBad = !page.list.onlyBad
            }

            ActionButton {
                objectName: "keepInArchive"
                visible: page.list.total > page.list.badCount
                text: qsTr("Keep in the archive")
                iconPath: Icons.folder
                Layout.fillWidth: view.rowWidth <= 520
                onClicked: page.list.keepInArchive()
            }
        }
    }

    GameListView {
        id: view

        objectName: "gameList"
        anchors.fill: parent
        anchors.topMargin: top.height + Theme.gap
        focus: true
        model: page.list
        Accessible.name: page.list.title

        delegate: ListedGame {
            objectName: `listed/${index}`
            width: view.rowWidth
            onClicked: App.importer.review(index)
        }
    }

    EmptyNote {
        objectName: "noMatch"
        x: view.leftMargin
        y: view.y
        width: view.rowWidth
        visible: page.list.count === 0
        iconPath: Icons.review
        text: qsTr("No game matches. Try part of a name, or a game's first moves.")
    }
}
