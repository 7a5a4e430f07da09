import QtQuick
import QtQuick.Controls.Basic

Pane {
    id: card

    property color borderColor: "transparent"

    padding: Theme.padding

    background: Rectangle {
        color: Theme.surface
        radius: Theme.radius
        border.width: card.borderColor.a > 0 ? 2 : 0
        border.color: card.borderColor
    }
}
