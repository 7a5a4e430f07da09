pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Shapes
import Kansosen

// The rating game by game, within a band for how far off it may be.
Item {
    id: chart

    required property ProgressController progress
    readonly property int count: progress.ratings.length
    readonly property real lowest: 200 * Math.floor(extreme(-1) / 200)
    readonly property real highest: Math.max(lowest + 200, 200 * Math.ceil(extreme(1) / 200))
    readonly property real plotLeft: 44

    // `side` is -1 for the band's lower edge, 0 for the rating and 1 for the upper edge.
    function valueAt(index: int, side: int): real {
        return Math.max(0, (progress.ratings[index] ?? 0) + side * (progress.margins[index] ?? 0));
    }

    function extreme(side: int): real {
        let found = valueAt(0, side);
        for (let index = 1; index < count; ++index) {
            found = side * Math.max(side * found, side * valueAt(index, side));
        }
        return found;
    }

    function heightOf(value: real): real {
        return 8 + (height - 16) * (highest - value) / (highest - lowest);
    }

    // A single game is drawn right across, so that its band has a width.
    function points(side: int): string {
        const last = Math.max(1, count - 1);
        let found = "";
        for (let step = 0; step <= last; ++step) {
            const index = side < 0 ? last - step : step;
            const x = plotLeft + index / last * (width - plotLeft - 4);
            found += `${step ? "L" : ""}${x} ${heightOf(valueAt(Math.min(index, count - 1), side))} `;
        }
        return found;
    }

    implicitHeight: 120
    clip: true
    Layout.fillWidth: true

    Repeater {
        model: 3

        Item {
            id: level

            required property int index
            readonly property real value: chart.lowest + index * (chart.highest - chart.lowest) / 2

            y: chart.heightOf(value)
            width: chart.width

            Caption {
                y: -height / 2
                text: level.value
                font.pixelSize: Theme.leastType
                Accessible.ignored: true
            }

            Rectangle {
                x: chart.plotLeft - 4
                width: level.width - x
                height: 1
                color: Theme.control
            }
        }
    }

    ShapeFrame {
        anchors.fill: parent

        Shape {
            anchors.fill: parent
            antialiasing: true

            ShapePath {
                strokeColor: "transparent"
                fillColor: Qt.alpha(Theme.accentText, 0.16)

                PathSvg {
                    path: `M${chart.points(1)} L${chart.points(-1)} Z`
                }
            }

            ShapePath {
                strokeColor: Theme.accentText
                strokeWidth: 2.5
                fillColor: "transparent"
                joinStyle: ShapePath.RoundJoin
                capStyle: ShapePath.RoundCap

                PathSvg {
                    path: `M${chart.points(0)}`
                }
            }
        }
    }
}
