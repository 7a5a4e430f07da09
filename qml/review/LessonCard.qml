import QtQuick
import QtQuick.Layouts
import Kansosen

// A verdict on a move with its reasons, above any buttons that are declared inside.
Card {
    id: card

    default property alias buttons: buttonRow.data
    property alias opening: openingColumn.data
    required property reviewCard content
    property bool hasOpening: false
    property bool hasButtons: buttonRow.children.length > 0
    property string preface
    property bool compact: false
    property bool isBusy: false
    readonly property string spoken: isBusy ? content.headline : Array.of(content.headline, content.reasons, content.advice).filter(Boolean).join("\n")

    objectName: "lesson"
    padding: compact ? Theme.gap : Theme.margin
    borderColor: words.activeFocus ? Theme.text : "transparent"
    Layout.fillWidth: true
    Accessible.role: Accessible.AlertMessage
    Accessible.name: spoken

    Spoken {
        text: card.visible ? card.spoken : ""
    }

    contentItem: ColumnLayout {
        spacing: card.compact ? 2 : 6

        RowLayout {
            spacing: Theme.gap
            Layout.leftMargin: 4
            Layout.fillHeight: false

            Heading {
                objectName: "lesson/headline"
                text: card.content.headline
                color: card.content.isBad ? Theme.bad : card.content.isDoubtful ? Theme.accentText
                     : card.content.isGood ? Theme.good : Theme.text
                font.pixelSize: card.compact ? Theme.bodyType : Theme.bodyType + 1
                wrapMode: Text.Wrap
                maximumLineCount: 3
                Layout.fillWidth: true
            }

            Badge {
                objectName: "lesson/basis"
                visible: text !== ""
                text: card.content.basis
                filled: card.content.isProved
                tint: filled ? Theme.accentText : Theme.dimText
                Layout.alignment: Qt.AlignTop
            }
        }

        Scroller {
            id: words

            sideMargin: 4
            activeFocusOnTab: activeFocus || contentHeight > height + 1
            spacing: 2
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
            Accessible.role: Accessible.Grouping
            Accessible.name: card.spoken

            Paragraph {
                objectName: "lesson/preface"
                text: card.preface
                small: true
            }

            ColumnLayout {
                id: openingColumn

                visible: card.hasOpening
                Layout.fillWidth: true
            }

            PlainText {
                objectName: "lesson/reasons"
                visible: text !== ""
                text: card.content.reasons
                font.pixelSize: card.compact ? Theme.smallType : Theme.bodyType - 1
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }

            Caption {
                objectName: "lesson/advice"
                visible: text !== ""
                text: card.content.advice
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }

        // Qt 6.4 can leave a nested layout's buttons overlapping when the text above rewraps.
        Item {
            visible: card.hasButtons
            implicitHeight: Theme.touch
            Layout.fillWidth: true

            RowLayout {
                id: buttonRow

                anchors.fill: parent
                spacing: Theme.gap
            }
        }
    }
}
