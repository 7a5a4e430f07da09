import QtQuick
import Kansosen

// One side's time. When that is low the face is filled, and has a warning sign.
Rectangle {
    id: face

    property alias text: digits.text
    property bool low: false
    property bool running: false
    readonly property color ink: low ? Theme.background : running ? Theme.text : Theme.dimText

    visible: text !== ""
    implicitWidth: row.implicitWidth + 2 * Theme.gap
    implicitHeight: 34
    radius: 10
    color: low ? Theme.bad : running ? Theme.control : "transparent"

    Row {
        id: row

        anchors.centerIn: parent
        spacing: 4

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            visible: face.low
            path: Icons.warning
            color: Theme.background
            size: 18
        }

        PlainText {
            id: digits

            // Digits may differ in width, and the face must not twitch as they change.
            width: Math.ceil(Math.max(zeros.advanceWidth, implicitWidth))
            wrapMode: Text.NoWrap
            color: face.ink
            font.pixelSize: Math.min(Theme.headingType, 20)
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
    }

    TextMetrics {
        id: zeros

        font: digits.font
        text: digits.text.replace(/\d/g, "0")
    }
}
