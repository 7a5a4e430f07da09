pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// What the archive's games played in the position on the board, and how they ended.
Card {
    id: panel

    readonly property ExplorerController explorer: App.explorer

    objectName: "explorerPanel"
    padding: 4
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Explorer")
    Component.onDestruction: if (visible) explorer.active = false

    Binding {
        target: panel.explorer
        property: "active"
        value: panel.visible && App.review.running
        restoreMode: Binding.RestoreNone
    }

    SheetLoader {
        id: filterSheet

        sourceComponent: ExplorerFilterSheet {}
    }

    SheetLoader {
        id: gamesSheet

        sourceComponent: ExploredGamesSheet {}
    }

    contentItem: Item {
        RowLayout {
            id: top

            width: parent.width
            height: Math.max(Theme.touch, total.implicitHeight)
            spacing: 0

            Pressable {
                id: total

                objectName: "exploredGames"
                enabled: panel.explorer.gameCount > 0
                text: qsTr("%Ln game(s)", "", panel.explorer.gameCount)
                leftPadding: Theme.gap
                Layout.fillWidth: true
                Layout.fillHeight: true
                Accessible.description: scope.text
                onClicked: gamesSheet.show()

                background: ButtonFace {
                    button: total
                    radius: 12
                }

                contentItem: RowLayout {
                    spacing: 2

                    PlainText {
                        text: total.text
                        oneLine: true
                        font.weight: Font.DemiBold
                        Accessible.ignored: true
                    }

                    Icon {
                        visible: total.enabled
                        path: Icons.next
                        color: Theme.dimText
                        size: 16
                    }

                    Caption {
                        id: scope

                        text: panel.explorer.filter.summary || (total.enabled ? qsTr("Results for %1").arg(panel.explorer.side) : "")
                        oneLine: true
                        leftPadding: 4
                        color: panel.explorer.filter.summary ? Theme.accentText : Theme.dimText
                        Layout.fillWidth: true
                        Accessible.ignored: true
                    }
                }
            }

            IconButton {
                objectName: "explorerFilter"
                text: qsTr("Filter the games")
                iconPath: Icons.sliders
                ink: panel.explorer.filter.summary ? Theme.accentText : Theme.dimText
                onClicked: filterSheet.show()
            }

            IconButton {
                objectName: "explorerArchive"
                text: qsTr("Archive")
                iconPath: Icons.folder
                ink: Theme.dimText
                onClicked: App.archive.browse()
            }
        }

        Scroller {
            anchors.fill: parent
            anchors.topMargin: top.height
            sideMargin: 0
            maximumWidth: width
            spacing: 0

            Tiles {
                model: panel.explorer.moves
                spacing: 0

                ExploredMoveRow {
                    objectName: `explored/${index}`
                    onClicked: panel.explorer.play(index)
                }
            }

            Paragraph {
                objectName: "explorerNote"
                text: panel.explorer.note
                small: true
                padding: Theme.gap
                topPadding: 0
            }

            MenuEntry {
                objectName: "knownPlayEnd"
                visible: panel.explorer.knownPlayEnd >= 0
                text: qsTr("Left known play at move %1").arg(panel.explorer.knownPlayEndNumber)
                iconPath: Icons.book
                onClicked: App.review.goToGame(panel.explorer.knownPlayEnd)
            }

            MenuEntry {
                objectName: "explorerAddFiles"
                visible: !panel.explorer.hasFiles
                text: qsTr("Add files of games")
                iconPath: Icons.plus
                onClicked: App.archive.chooseFiles()
            }
        }
    }
}
