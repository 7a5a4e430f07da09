pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Numbers, turns and flips the review's board. It stays open, so that flips can follow each other.
Sheet {
    id: sheet

    readonly property BoardTools tools: App.boardTools

    title: qsTr("Turn or number the board")

    actions: [
        SheetButton {
            objectName: "straighten"
            enabled: sheet.tools.isTurned
            text: qsTr("Reset")
            iconPath: Icons.undo
            onClicked: sheet.tools.straighten()
        },
        SheetButton {
            objectName: "normalise"
            enabled: sheet.tools.canNormalise
            text: qsTr("Normalise")
            iconPath: Icons.check
            Accessible.description: sheet.tools.normalNote
            onClicked: {
                sheet.close();
                sheet.tools.normalise();
            }
        }
    ]

    Toggle {
        objectName: "moveNumbers"
        visible: sheet.tools.canNumber
        text: qsTr("Move numbers")
        active: sheet.tools.numbered
        Layout.fillWidth: true
        onClicked: sheet.tools.numbered = !active
    }

    Tiles {
        columns: Theme.largeText && sheet.docked ? 2 : 3
        spacing: 6
        model: [[BoardTools.TurnRight, qsTr("Turn right"), Icons.again],
            [BoardTools.MirrorAcross, qsTr("Mirror across"), Icons.mirrorAcross],
            [BoardTools.FallingDiagonal, qsTr("Diagonal"), Icons.fallingDiagonal],
            [BoardTools.TurnLeft, qsTr("Turn left"), Icons.turnLeft],
            [BoardTools.MirrorDown, qsTr("Mirror down"), Icons.mirrorDown],
            [BoardTools.RisingDiagonal, qsTr("Other diagonal"), Icons.risingDiagonal]]

        ActionButton {
            required property var modelData

            objectName: `turn/${modelData[0]}`
            height: Theme.scaled(Theme.barHeight)
            text: modelData[1]
            iconPath: modelData[2]
            stacked: true
            fill: Theme.control
            onClicked: sheet.tools.turn(modelData[0])
        }
    }

    Paragraph {
        objectName: "normalNote"
        text: sheet.tools.normalNote
        small: true
    }
}
