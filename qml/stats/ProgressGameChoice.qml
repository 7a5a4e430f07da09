pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Which game's progress is shown. Many games fold away, so that they leave the charts in view.
ColumnLayout {
    id: choice

    required property ProgressController progress
    readonly property bool folds: progress.gameNames.length > 6
    property bool isOpen: false

    visible: progress.gameNames.length > 1
    spacing: Theme.gap

    ActionButton {
        objectName: "otherProgressGame"
        visible: choice.folds
        text: choice.progress.gameNames[choice.progress.gameIndex] ?? ""
        iconPath: choice.isOpen ? Icons.up : Icons.down
        Layout.fillWidth: true
        Accessible.description: qsTr("Choose another game")
        onClicked: choice.isOpen = !choice.isOpen
    }

    ChoiceChips {
        objectName: "progressGame"
        visible: !choice.folds || choice.isOpen
        columns: 2
        labels: Array.from(choice.progress.gameNames)
        current: choice.progress.gameIndex
        fill: Theme.surface
        onChosen: index => {
            choice.isOpen = false;
            choice.progress.gameIndex = index;
        }
    }
}
