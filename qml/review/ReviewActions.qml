import QtQuick
import QtQuick.Layouts
import Kansosen

// The buttons that step through a reviewed game.
RowLayout {
    id: actions

    required property ReviewController review

    spacing: Theme.gap

    BarButton {
        objectName: "stepBack"
        enabled: actions.review.display.ply > 0
        text: qsTr("Back")
        iconPath: Icons.back
        autoRepeat: true
        autoRepeatInterval: 160
        onClicked: actions.review.goTo(actions.review.display.ply - 1)
    }

    BarButton {
        objectName: "stepForward"
        enabled: actions.review.display.ply < actions.review.length
        text: qsTr("Next")
        iconPath: Icons.next
        autoRepeat: true
        autoRepeatInterval: 160
        onClicked: actions.review.goTo(actions.review.display.ply + 1)
    }

    BarButton {
        objectName: "nextMistake"
        enabled: actions.review.hasMistakes
        text: actions.review.isComplete && !enabled ? qsTr("No mistakes") : qsTr("Next mistake")
        iconPath: Icons.warning
        primary: true
        onClicked: actions.review.goToNextMistake()

        ButtonKey {
            sequences: ["N"]
        }
    }
}
