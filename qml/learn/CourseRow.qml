import QtQuick
import Kansosen.Board

// A lesson on a course's page: its first position, its idea, and whether it is done.
CardButton {
    id: row

    required property string title
    required property string summary
    required property bool isDone
    required property BoardModel board
    property bool isNext: false

    text: (isDone ? qsTr("%1, done. %2") : qsTr("%1. %2")).arg(title).arg(summary)
    borderColor: isNext ? Theme.accent : "transparent"

    contentItem: Item {
        implicitHeight: Math.max(picture.height, words.implicitHeight)

        BoardThumbnail {
            id: picture

            anchors.verticalCenter: parent.verticalCenter
            width: 64
            height: 64
            model: row.board
            dark: Theme.dark
        }

        Column {
            id: words

            anchors.verticalCenter: parent.verticalCenter
            x: picture.width + Theme.margin
            width: mark.x - x - Theme.gap
            spacing: 2

            Heading {
                width: parent.width
                text: row.title
                font.pixelSize: Theme.bodyType + 1
                wrapMode: Text.Wrap
            }

            Caption {
                width: parent.width
                text: row.summary
                wrapMode: Text.Wrap
            }
        }

        Rectangle {
            id: mark

            anchors.verticalCenter: parent.verticalCenter
            x: parent.width - width
            width: 30
            height: 30
            radius: 15
            color: row.isDone ? Qt.alpha(Theme.good, 0.16) : row.isNext ? Theme.accent : "transparent"

            Icon {
                anchors.centerIn: parent
                path: row.isDone ? Icons.check : Icons.next
                color: row.isDone ? Theme.good : row.isNext ? Theme.textOnAccent : Theme.dimText
                size: 20
            }
        }
    }
}
