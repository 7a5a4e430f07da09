pragma ComponentBehavior: Bound

import QtQuick

// One choice among a few, in rows of equal buttons.
Tiles {
    id: chips

    property list<string> labels
    property int current: 0
    property color fill: Theme.control
    property int mostColumns: Theme.largeText && width < 400 ? 2 : width > 600 && !Theme.largeText ? 5 : 3

    signal chosen(int index)

    model: labels.length
    columns: labels.length === 4 && mostColumns < 4 ? 2 : Math.max(1, Math.min(mostColumns, labels.length))
    spacing: 6

    ActionButton {
        required property int index

        objectName: `${chips.objectName}/${index}`
        text: chips.labels[index] ?? ""
        selected: index === chips.current
        fill: chips.fill
        Accessible.role: Accessible.RadioButton
        Accessible.checkable: true
        Accessible.checked: selected
        onClicked: chips.chosen(index)
    }
}
