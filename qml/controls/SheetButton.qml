import QtQuick
import QtQuick.Layouts

// One of the equal buttons at the foot of a sheet or a card.
ActionButton {
    fill: Theme.control
    Layout.fillWidth: true
    Layout.preferredWidth: 1
}
