import QtQuick

// The background of anything that is typed into.
Rectangle {
    property bool focused: false
    property bool wrong: false

    implicitHeight: Theme.touch
    radius: 12
    color: Theme.background
    border.width: focused || wrong ? 2 : 1
    border.color: wrong ? Theme.bad : focused ? Theme.accentText : Theme.outline
}
