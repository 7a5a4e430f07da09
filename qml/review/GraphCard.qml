import QtQuick
import QtQuick.Layouts
import Kansosen

// The game's winning chances, or its margin. A tap or a drag goes to that move.
Card {
    id: card

    required property ReviewController review
    property bool compact: false
    // Adds a scale, the solved stretch, and a switch between chances and the margin.
    property bool detailed: false
    readonly property bool inPoints: graph.wantsPoints && graph.hasPoints

    padding: compact ? 2 : 6
    horizontalPadding: Theme.gap
    Layout.fillWidth: true
    Accessible.role: Accessible.Chart
    Accessible.name: (inPoints ? qsTr("Margin. %1") : qsTr("Winning chances. %1")).arg(review.accuracies)

    contentItem: Item {
        Caption {
            id: accuracies

            objectName: "accuracies"
            width: graph.width - 6
            height: Theme.scaled(card.compact ? 15 : 18)
            text: card.review.accuracies
            oneLine: true
            font.pixelSize: Theme.tinyType
            horizontalAlignment: Text.AlignRight
        }

        ChancesGraph {
            id: graph

            objectName: "graphCurve"
            anchors.fill: parent
            anchors.topMargin: accuracies.height + 2
            anchors.rightMargin: unit.visible ? unit.width + 2 : 0
            source: card.review
            ink: Theme.text
            accent: Theme.accentText
            bad: Theme.bad
            detailed: card.detailed
            typeSize: Theme.leastType
            wantsPoints: card.detailed && App.settings.graphInPoints
        }

        MouseArea {
            objectName: "graph"
            width: graph.width
            height: parent.height
            preventStealing: true
            onPressed: mouse => card.review.goToGame(graph.plyAt(mouse.x))
            onPositionChanged: mouse => {
                if (graph.plyAt(mouse.x) !== card.review.display.ply) {
                    card.review.goToGame(graph.plyAt(mouse.x));
                }
            }
        }

        ActionButton {
            id: unit

            objectName: "graphUnit"
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: 64
            height: Theme.barHeight
            visible: card.detailed && graph.hasPoints
            text: card.inPoints ? qsTr("Margin") : qsTr("Chances")
            iconPath: Icons.swap
            stacked: true
            fill: Theme.control
            Accessible.description: qsTr("Switches the graph between the margin and the winning chances")
            onClicked: App.settings.graphInPoints = !card.inPoints

            ButtonKey {
                sequences: ["G"]
            }
        }
    }
}
