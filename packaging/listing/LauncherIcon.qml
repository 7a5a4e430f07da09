import QtQuick
import QtQuick.Shapes

// The part of Android's adaptive icon that a launcher shows: the middle 72 of its 108 units.
Rectangle {
    id: icon

    required property var drawing

    height: width
    color: drawing.background

    Repeater {
        model: icon.drawing.shapes

        Shape {
            id: shape

            required property var modelData

            anchors.centerIn: parent
            width: 108
            height: 108
            scale: icon.width / 72
            antialiasing: true

            ShapePath {
                strokeWidth: -1
                fillColor: shape.modelData.fill

                PathSvg {
                    path: shape.modelData.path
                }
            }
        }
    }
}
