pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// A bar for each day: wins rise from the line, losses hang below it, and draws lie across it.
Item {
    id: chart

    required property ProgressController progress
    readonly property real axis: 44
    readonly property real pitch: width / Math.max(7, progress.days.count)

    implicitHeight: 2 * axis + 20
    Layout.fillWidth: true

    Rectangle {
        y: chart.axis
        width: parent.width
        height: 1
        color: Theme.outline
    }

    Repeater {
        model: chart.progress.days

        Item {
            id: day

            required property int index
            required property string label
            required property int wins
            required property int draws
            required property int losses
            readonly property real unit: Math.min(22, chart.axis / chart.progress.busiestDay)
            readonly property real barWidth: Math.min(22, 0.6 * width)

            objectName: `day/${index}`
            x: index * chart.pitch
            width: chart.pitch
            height: chart.height
            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("%1: %L2 won, %L3 drawn, %L4 lost").arg(label).arg(wins).arg(draws).arg(losses)

            Column {
                x: (day.width - width) / 2
                y: chart.axis - (day.wins + day.draws / 2) * day.unit
                width: day.barWidth

                Rectangle {
                    width: parent.width
                    height: day.wins * day.unit
                    radius: 3
                    color: Theme.good
                }

                Rectangle {
                    x: parent.width / 4
                    width: parent.width / 2
                    height: day.draws * day.unit
                    color: Theme.dimText
                }

                Rectangle {
                    width: parent.width
                    height: day.losses * day.unit
                    radius: 3
                    color: Theme.bad
                }
            }

            Caption {
                x: Math.max(-day.x, Math.min((day.width - width) / 2, chart.width - day.x - width))
                y: day.height - height
                visible: (chart.progress.days.count - 1 - day.index) % Math.ceil(64 / chart.pitch) === 0
                text: day.label
                font.pixelSize: Theme.leastType
                Accessible.ignored: true
            }
        }
    }
}
