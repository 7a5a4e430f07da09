import QtQuick
import QtQuick.Layouts

// An icon and a word, side by side or stacked.
Pressable {
    id: button

    property string iconPath
    property bool primary: false
    property bool selected: false
    property color fill: Theme.surface
    readonly property bool lit: primary && enabled
    readonly property color ink: lit ? Theme.textOnAccent : selected ? Theme.accentText : Theme.text
    readonly property real lineWidth: word.advanceWidth + (iconPath ? 30 : 0)
    property bool stacked: false

    implicitWidth: Math.ceil(lineWidth) + 2 * Theme.padding + 4
    implicitHeight: Theme.touch
    opacity: enabled ? 1 : 0.45

    TextMetrics {
        id: word

        text: button.text
        font.pixelSize: Theme.bodyType
        font.weight: Font.DemiBold
    }

    background: ButtonFace {
        button: button
        fill: button.lit ? Theme.accent : Qt.tint(button.fill, Qt.alpha(Theme.accent, button.selected ? 0.14 : 0))
        borderColor: button.selected ? Theme.accentText : "transparent"
    }

    contentItem: Item {
        GridLayout {
            anchors.centerIn: parent
            columns: button.stacked ? 1 : 2
            columnSpacing: Theme.gap
            rowSpacing: 2

            Icon {
                visible: button.iconPath !== ""
                path: button.iconPath
                color: button.ink
                Layout.alignment: Qt.AlignCenter
            }

            PlainText {
                text: button.text
                oneLine: true
                color: button.ink
                font.pixelSize: button.stacked ? Theme.smallType : Theme.bodyType
                font.weight: Font.DemiBold
                Layout.alignment: Qt.AlignCenter
                Layout.maximumWidth: button.width - (button.stacked ? 8 : button.iconPath ? 42 : 12)
                Accessible.ignored: true
            }
        }
    }
}
