import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import Kansosen

// Accuracy game by game, from 0% at the bottom to 100% at the top.
Item {
    id: chart

    required property ProgressController progress
    readonly property real plotLeft: 40

    function pointAt(index: int): string {
        const along = index / Math.max(6, progress.accuracy.length - 1);
        return `${plotLeft + along * (width - plotLeft - 4)} ${heightOf(progress.accuracy[index])}`;
    }

    function heightOf(accuracy: real): real {
        return 6 + (height - 12) * (1 - accuracy / 100);
    }

    // A segment of almost no length draws a dot.
    function outline(asDots: bool): string {
        let path = "";
        for (let index = 0; index < progress.accuracy.length; ++index) {
            path += asDots ? `M${pointAt(index)} h0.01 ` : `${index ? "L" : "M"}${pointAt(index)} `;
        }
        return path;
    }

    implicitHeight: 104
    clip: true
    Layout.fillWidth: true

    component Level: Item {
        id: level

        required property int accuracy

        width: parent.width

        Caption {
            y: -height / 2
            text: qsTr("%1%").arg(level.accuracy)
            font.pixelSize: Theme.leastType
        }

        Rectangle {
            x: 36
            width: level.width - x
            height: 1
            color: Theme.control
        }
    }

    Level {
        accuracy: 100
        y: chart.heightOf(accuracy)
    }

    Level {
        accuracy: 50
        y: chart.heightOf(accuracy)
    }

    Level {
        accuracy: 0
        y: chart.heightOf(accuracy)
    }

    ShapeFrame {
        anchors.fill: parent

        Shape {
            anchors.fill: parent
            antialiasing: true

            ShapePath {
                strokeColor: Qt.alpha(Theme.accentText, 0.6)
                strokeWidth: 2
                fillColor: "transparent"
                joinStyle: ShapePath.RoundJoin

                PathSvg {
                    path: chart.outline(false)
                }
            }

            ShapePath {
                strokeColor: Theme.accentText
                strokeWidth: 6
                fillColor: "transparent"
                capStyle: ShapePath.RoundCap

                PathSvg {
                    path: chart.outline(true)
                }
            }
        }
    }
}
