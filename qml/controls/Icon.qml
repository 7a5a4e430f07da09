import QtQuick
import QtQuick.Shapes

Item {
    id: icon

    property string path
    property color color: Theme.text
    property real size: 22

    implicitWidth: size
    implicitHeight: size
    // A software layer can miss a change that comes in the frame after another, so it starts afresh.
    onColorChanged: {
        frame.isLayered = false;
        frame.isLayered = true;
    }

    // The icon cannot be the frame, whose layer would add an item to the layout around it.
    ShapeFrame {
        id: frame

        anchors.fill: parent

        // A new shape for each time in a window. Qt 6.4's software renderer can take a shape's new
        // node for the one that it lost when its sheet closed, and then crashes.
        Loader {
            anchors.centerIn: parent
            active: icon.Window.window !== null
            sourceComponent: outline
        }
    }

    Component {
        id: outline

        // qmllint disable unqualified
        Shape {
            width: 24
            height: 24
            scale: icon.size / 24
            antialiasing: true

            ShapePath {
                strokeColor: icon.color
                strokeWidth: 2
                fillColor: "transparent"
                capStyle: ShapePath.RoundCap
                joinStyle: ShapePath.RoundJoin

                PathSvg {
                    path: icon.path
                }
            }
        }
    }
}
