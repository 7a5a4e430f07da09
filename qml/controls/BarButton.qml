import QtQuick
import QtQuick.Layouts

// One of the equal buttons in a row at the foot of a page.
ActionButton {
    stacked: iconPath !== ""
    implicitHeight: Theme.barHeight
    Layout.fillWidth: true
    Layout.preferredWidth: 1
}
