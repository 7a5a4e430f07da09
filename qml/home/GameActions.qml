import QtQuick
import Kansosen

// The small buttons that lead to all about a game but playing it.
Row {
    id: actions

    required property string gameId
    required property string name
    readonly property real share: width / children.length

    signal setupWanted

    CardAction {
        objectName: `learn/${actions.gameId}`
        width: actions.share
        text: qsTr("Learn %1").arg(actions.name)
        word: qsTr("Learn")
        iconPath: Icons.book
        onClicked: App.course.open(actions.gameId)
    }

    CardAction {
        objectName: `puzzles/${actions.gameId}`
        width: actions.share
        text: qsTr("%1 puzzles").arg(actions.name)
        word: qsTr("Puzzles")
        iconPath: Icons.target
        onClicked: App.puzzles.open(actions.gameId)
    }

    CardAction {
        objectName: `setup/${actions.gameId}`
        width: actions.share
        text: qsTr("Set up %1").arg(actions.name)
        word: qsTr("Set up")
        iconPath: Icons.sliders
        onClicked: actions.setupWanted()
    }
}
