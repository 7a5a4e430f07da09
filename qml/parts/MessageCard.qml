import QtQuick
import QtQuick.Layouts

// One sentence about the game, with an optional note under it and a badge after it.
Card {
    id: card

    property string text
    property string note
    property string badge
    property bool badgeFilled: false
    property bool prominent: false
    property color ink: Theme.text

    visible: text !== ""
    verticalPadding: 6
    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.minimumHeight: Theme.touch
    Layout.preferredHeight: Layout.maximumHeight
    Layout.maximumHeight: Theme.scaled(72)
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    contentItem: RowLayout {
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            PlainText {
                objectName: `${card.objectName}/text`
                text: card.text
                color: card.ink
                font.pixelSize: card.prominent ? Theme.titleType : Theme.bodyType
                font.weight: card.prominent ? Font.DemiBold : Font.Normal
                fontSizeMode: Text.Fit
                minimumPixelSize: 12
                wrapMode: Text.Wrap
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 1
            }

            Caption {
                visible: text !== ""
                text: card.note
                oneLine: true
                Layout.fillWidth: true
                Layout.bottomMargin: card.height > 60 ? 6 : 0
            }
        }

        Badge {
            visible: text !== ""
            text: card.badge
            filled: card.badgeFilled
            tint: filled ? Theme.accentText : Theme.dimText
        }
    }
}
