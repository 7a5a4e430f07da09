pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// The keys for what BoardToolsSheet offers, while the page that this is in is shown.
Item {
    id: keys

    readonly property BoardTools tools: App.boardTools

    Repeater {
        model: [["T", BoardTools.TurnRight], ["Shift+T", BoardTools.TurnLeft], ["F", BoardTools.MirrorAcross],
            ["Shift+F", BoardTools.MirrorDown], ["D", BoardTools.FallingDiagonal], ["Shift+D", BoardTools.RisingDiagonal]]

        Item {
            id: way

            required property var modelData

            Shortcut {
                sequence: way.modelData[0]
                enabled: keys.visible
                autoRepeat: false
                onActivated: keys.tools.turn(way.modelData[1])
            }
        }
    }

    Shortcut {
        sequence: "U"
        enabled: keys.visible
        onActivated: keys.tools.straighten()
    }

    Shortcut {
        sequence: "M"
        enabled: keys.visible && keys.tools.canNumber
        autoRepeat: false
        onActivated: keys.tools.numbered = !keys.tools.numbered
    }

    Shortcut {
        sequence: "Shift+N"
        enabled: keys.visible
        onActivated: keys.tools.normalise()
    }
}
