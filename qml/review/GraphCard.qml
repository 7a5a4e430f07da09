import QtQuick
import QtQuick.Layouts
import Kansosen

// The game's winning chances. A tap or a drag goes to that move.
Card {
    id: card

    required property ReviewController review
    property bool compact: false

    padding: compact ? 2 : 6
    horizontalPadding: Theme.gap
    Layout.fillWidth: true
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Winning chances. %1").arg(review.accuracies)

    contentItem: Item {
        Caption {
            id: accuracies

            objectName: "accuracies"
            width: parent.width - 6
            height: Theme.scaled(card.compact ? 15 : 18)
            text: card.review.accuracies
            oneLine: true
            font.pixelSize: Theme.tinyType
            horizontalAlignment: Text.AlignRight
        }

        ChancesGraph {
            id: graph

            anchors.fill: parent
            anchors.topMargin: accuracies.height + 2
            source: card.review
            ink: Theme.text
            accent: Theme.accentText
            bad: Theme.bad
        }

        MouseArea {
            objectName: "graph"
            anchors.fill: parent
            preventStealing: true
            onPressed: mouse => card.review.goToGame(graph.plyAt(mouse.x))
            onPositionChanged: mouse => {
                if (graph.plyAt(mouse.x) !== card.review.display.ply) {
                    card.review.goToGame(graph.plyAt(mouse.x));
                }
            }
        }
    }
}
