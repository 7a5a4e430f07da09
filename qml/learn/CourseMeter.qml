pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts

// A bar of equal segments, of which the first ones are done and the next may be under way.
Row {
    id: meter

    property int count: 0
    property int done: 0
    property bool marksNext: false

    spacing: count > 20 ? 1 : 4
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Layout.preferredHeight: 6

    Repeater {
        model: meter.count

        Rectangle {
            required property int index

            width: Math.max(1, (meter.width + meter.spacing) / meter.count - meter.spacing)
            height: 6
            radius: 3
            color: index < meter.done ? Theme.good : meter.marksNext && index === meter.done ? Theme.accent : Theme.outline
        }
    }
}
