import QtQuick
import QtQuick.Layouts

// One sentence about the game, with an optional reason and note under it and a badge after it.
Card {
    id: card

    property string text
    property string reason
    property string note
    property string badge
    property bool badgeFilled: false
    property bool prominent: false
    property color ink: Theme.text
    property bool compact: false
    // Two small lines must then still fit above the note.
    readonly property bool cramped: compact && note !== ""
    readonly property real reasonHeight: reason ? reasonText.implicitHeight + 4 : 0

    visible: text !== ""
    verticalPadding: cramped ? 2 : 6
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumHeight: Theme.touch
    Layout.preferredHeight: Layout.maximumHeight
    Layout.maximumHeight: Theme.scaled(72) + reasonHeight
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    // Anchored, because Qt 6.4's nested layouts leave these two overlapping when the padding changes.
    contentItem: Item {
        id: content

        readonly property real textWidth: width - (badge.visible ? badge.width + Theme.gap : 0)

        PlainText {
            id: sentence

            readonly property bool isTight: card.cramped && !card.prominent

            objectName: `${card.objectName}/text`
            width: content.textWidth
            height: (card.note ? noteText.y : parent.height) - card.reasonHeight
            text: card.text
            color: card.ink
            font.pixelSize: card.prominent ? Theme.titleType : card.cramped ? Theme.smallType : Theme.bodyType
            font.weight: card.prominent ? Font.DemiBold : Font.Normal
            fontSizeMode: Text.Fit
            minimumPixelSize: 12
            lineHeightMode: isTight ? Text.FixedHeight : Text.ProportionalHeight
            lineHeight: isTight ? 14 : 1
            wrapMode: Text.Wrap
        }

        PlainText {
            id: reasonText

            objectName: `${card.objectName}/reason`
            y: sentence.height
            width: parent.width
            visible: text !== ""
            text: card.reason
            color: Theme.accentText
            font.pixelSize: card.compact ? Theme.tinyType : Math.min(Theme.smallType, 16)
            maximumLineCount: 4
            wrapMode: Text.Wrap
            elide: Text.ElideNone
        }

        Caption {
            id: noteText

            y: parent.height - height - (card.height > 60 ? 6 : 0)
            width: content.textWidth
            height: card.cramped ? 15 : implicitHeight
            visible: text !== ""
            text: card.note
            oneLine: true
        }

        Badge {
            id: badge

            anchors.right: parent.right
            anchors.verticalCenter: card.reason ? sentence.verticalCenter : parent.verticalCenter
            visible: text !== ""
            text: card.badge
            filled: card.badgeFilled
            tint: filled ? Theme.accentText : Theme.dimText
        }
    }
}
