pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The best lines from the position, with the buttons that have them refined or solved.
Card {
    id: panel

    readonly property alias study: study

    objectName: "linesPanel"
    padding: Theme.gap
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Best lines")

    LinesController {
        id: study

        review: App.review
    }

    Spoken {
        text: panel.visible && !study.isRefining ? study.conclusion : ""
    }

    contentItem: ColumnLayout {
        spacing: 2

        Item {
            implicitHeight: Theme.touch
            Layout.fillWidth: true

            RowLayout {
                anchors.fill: parent
                spacing: Theme.gap

                SheetButton {
                    objectName: "refine"
                    text: study.isRefining ? qsTr("Stop") : qsTr("Go deeper")
                    iconPath: study.isRefining ? Icons.pause : Icons.review
                    selected: study.isRefining
                    enabled: study.isRefining || !study.isSolved
                    onClicked: study.isRefining ? study.stop() : study.refine()
                }

                SheetButton {
                    objectName: "solve"
                    visible: study.canSolve
                    text: study.isSolving ? qsTr("Stop") : qsTr("Solve")
                    iconPath: study.isSolving ? Icons.pause : Icons.target
                    selected: study.isSolving
                    enabled: study.isSolving || !study.isSolved
                    onClicked: study.isSolving ? study.stop() : study.solve()
                }
            }
        }

        Caption {
            objectName: "studyStatus"
            visible: text !== ""
            text: study.status
            oneLine: true
            leftPadding: 4
            topPadding: 4
            Layout.fillWidth: true
        }

        Rectangle {
            visible: study.isSolving
            implicitHeight: 4
            radius: 2
            color: Theme.outline
            Layout.fillWidth: true
            Accessible.role: Accessible.ProgressBar
            Accessible.name: study.status

            Rectangle {
                width: Math.max(2 * height, parent.width * study.shareSolved)
                height: parent.height
                radius: 2
                color: Theme.accent
            }
        }

        Scroller {
            sideMargin: 0
            spacing: 0
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1

            PlainText {
                objectName: "studyConclusion"
                visible: text !== ""
                text: study.conclusion
                font.pixelSize: Theme.smallType
                font.weight: Font.DemiBold
                wrapMode: Text.Wrap
                leftPadding: 4
                Layout.fillWidth: true
            }

            Tiles {
                model: study.lines
                spacing: 0

                LineRow {
                    onMoveChosen: move => study.show(index, move)
                }
            }

            Caption {
                visible: study.lines.count === 0
                text: study.isSolved ? qsTr("The game is over here. Step back to see the best lines.") : qsTr("The best lines will appear here.")
                wrapMode: Text.Wrap
                padding: 4
                Layout.fillWidth: true
            }
        }
    }
}
