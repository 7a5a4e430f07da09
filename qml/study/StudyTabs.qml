pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// A row of words, one of which is underlined.
Tiles {
    id: tabs

    property list<string> names
    property list<string> labels
    property string current

    signal chosen(string name)

    model: names.length
    columns: Math.max(1, names.length)
    spacing: 0
    Accessible.role: Accessible.PageTabList

    Pressable {
        id: tab

        required property int index
        readonly property string name: tabs.names[index] ?? ""
        readonly property bool isCurrent: name === tabs.current

        objectName: `studyTab/${name}`
        height: Theme.touch
        padding: 2
        text: tabs.labels[index] ?? ""
        Accessible.role: Accessible.PageTab
        Accessible.checkable: true
        Accessible.checked: isCurrent
        onClicked: tabs.chosen(name)

        background: ButtonFace {
            button: tab
            fill: "transparent"
            radius: 12

            Rectangle {
                anchors.bottom: parent.bottom
                anchors.bottomMargin: 4
                x: Theme.gap
                width: parent.width - 2 * x
                height: 3
                radius: 1.5
                visible: tab.isCurrent
                color: Theme.accentText
            }
        }

        contentItem: PlainText {
            text: tab.text
            oneLine: true
            color: tab.isCurrent ? Theme.accentText : Theme.dimText
            font.pixelSize: Theme.smallType + 1
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
    }
}
