pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The game's moves, with each variation indented under the move that it replaces.
Card {
    id: panel

    readonly property alias tree: tree
    readonly property int columns: (App.review.display.movesAreBrief ? 4 : 2) / (Theme.largeText ? 2 : 1)
    readonly property int indent: 10
    // Deeper variations line up with these, so that their moves keep some room.
    readonly property int mostIndents: 4

    objectName: "moveTree"
    padding: Theme.gap
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Moves and variations")

    TreeController {
        id: tree

        review: App.review
        columns: panel.columns
        onChanged: revealing.restart()
    }

    VariationRemover {
        id: remover
    }

    // Once the view has laid out its new rows.
    Timer {
        id: revealing

        property int revealed: -2

        interval: 0
        onTriggered: if (revealed !== tree.currentRow) {
            revealed = tree.currentRow;
            list.positionViewAtIndex(revealed < 0 ? list.count - 1 : revealed, ListView.Contain);
        }
    }

    contentItem: ColumnLayout {
        spacing: 4

        ListView {
            id: list

            model: tree.rows
            clip: true
            keyNavigationEnabled: false
            boundsBehavior: Flickable.StopAtBounds
            Layout.fillWidth: true
            Layout.fillHeight: true
            onHeightChanged: {
                revealing.revealed = -2;
                revealing.restart();
            }

            delegate: Row {
                id: row

                required property int depth
                required property bool opensBranch
                required property int variation
                required property list<var> moves

                leftPadding: Math.max(0, Math.min(depth, panel.mostIndents) - 1) * panel.indent

                Item {
                    visible: row.depth > 0
                    width: panel.indent
                    height: Theme.scaled(Theme.touch)

                    Rectangle {
                        x: 4
                        y: row.opensBranch ? Theme.gap : 0
                        width: 2
                        height: parent.height - y
                        color: Theme.outline
                    }
                }

                Repeater {
                    model: row.moves.length

                    TreeMove {
                        required property int index

                        objectName: row.variation < 0 ? `move/${move.ply}` : `variation/${row.variation}/${move.ply}`
                        width: Math.floor((list.width - Math.min(row.depth, panel.mostIndents) * panel.indent) / panel.columns)
                        move: row.moves[Math.min(index, row.moves.length - 1)]
                        isInVariation: row.depth > 0
                        onClicked: tree.goToMove(row.variation, move.ply)
                    }
                }
            }

            Caption {
                parent: list
                anchors.fill: parent
                visible: list.count === 0
                text: qsTr("Play any move on the board, and it is kept here as a variation.")
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
        }

        Item {
            visible: tree.variation >= 0
            implicitHeight: Theme.touch
            Layout.fillWidth: true

            RowLayout {
                anchors.fill: parent
                spacing: Theme.gap

                SheetButton {
                    objectName: "promoteVariation"
                    text: qsTr("Promote")
                    iconPath: Icons.up
                    Accessible.name: qsTr("Promote this variation")
                    onClicked: App.review.promoteVariation(tree.variation)
                }

                SheetButton {
                    objectName: "deleteVariation"
                    text: qsTr("Delete")
                    iconPath: Icons.bin
                    Accessible.name: qsTr("Delete this variation")
                    onClicked: remover.remove(tree.variation)
                }
            }
        }
    }
}
