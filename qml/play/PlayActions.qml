import QtQuick
import QtQuick.Layouts
import Kansosen

// The buttons under a game in play. Three or four of them show at a time.
RowLayout {
    id: bar

    required property PlayController game
    required property bool paused
    readonly property playStatus now: game.status

    signal pauseToggled
    signal againWanted
    signal backWanted
    signal mendWanted

    spacing: Theme.gap

    BarButton {
        objectName: "takeBack"
        visible: !bar.now.isWatched
        enabled: bar.now.canTakeBack
        text: qsTr("Take back")
        iconPath: Icons.undo
        primary: bar.now.warning !== ""
        onClicked: bar.game.takeBack()

        ButtonKey {
            sequences: ["Ctrl+Z"]
        }
    }

    BarButton {
        objectName: "pass"
        visible: bar.now.canPass
        text: qsTr("Pass")
        iconPath: Icons.skip
        onClicked: bar.game.pass()

        ButtonKey {
            sequences: ["P"]
        }
    }

    BarButton {
        objectName: "hint"
        visible: !bar.now.isOver && !bar.now.isWatched && !bar.now.aiError && !bar.now.warning
        enabled: bar.now.awaitsPerson
        text: [qsTr("Hint"), qsTr("Tell me more"), qsTr("Show the move"), qsTr("Hide hint")][bar.now.hintStep]
        iconPath: Icons.hint
        selected: bar.now.hintStep > 0
        onClicked: bar.game.stepHint()

        ButtonKey {
            sequences: ["H"]
        }
    }

    BarButton {
        objectName: "keepMove"
        visible: bar.now.warning !== ""
        text: qsTr("Play on")
        iconPath: Icons.play
        onClicked: bar.game.playOn()
    }

    BarButton {
        objectName: "mend"
        visible: bar.now.aiError !== ""
        text: qsTr("Try again")
        iconPath: Icons.again
        primary: true
        onClicked: bar.mendWanted()
    }

    BarButton {
        objectName: "pause"
        visible: !bar.now.isOver && bar.now.isWatched && !bar.now.aiError
        text: bar.paused ? qsTr("Go on") : qsTr("Pause")
        iconPath: bar.paused ? Icons.play : Icons.pause
        primary: bar.paused
        onClicked: bar.pauseToggled()
    }

    BarButton {
        objectName: "playAgain"
        visible: bar.now.isOver && !bar.now.isTrial
        text: qsTr("Play again")
        iconPath: Icons.again
        onClicked: bar.againWanted()
    }

    BarButton {
        objectName: "review"
        visible: bar.now.warning === ""
        text: bar.now.isTrial ? qsTr("Back to review") : qsTr("Review")
        iconPath: Icons.review
        primary: bar.now.isOver
        onClicked: bar.now.isTrial ? bar.backWanted() : App.reviewGameInPlay()

        ButtonKey {
            sequences: ["R"]
        }
    }
}
