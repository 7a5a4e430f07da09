pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// What to take from the game, most costly first. Each lesson leads to its move.
Tiles {
    id: list

    required property ReviewController review

    model: review.lessons
    spacing: 0

    Pressable {
        id: row

        required property int index
        required property string title
        required property string detail
        required property int ply

        objectName: `topLesson/${index}`
        text: Array.of(title, detail).filter(Boolean).join("\n")
        implicitHeight: Math.max(Theme.touch, implicitContentHeight + 6)
        onClicked: list.review.goToGame(ply)

        background: ButtonFace {
            button: row
            radius: 12
        }

        contentItem: RowLayout {
            spacing: Theme.gap

            Badge {
                text: row.index + 1
                tint: Theme.bad
                filled: true
                implicitWidth: implicitHeight
                Accessible.ignored: true
            }

            ColumnLayout {
                spacing: 0

                PlainText {
                    text: row.title
                    font.pixelSize: Theme.bodyType - 1
                    font.weight: Font.DemiBold
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }

                Caption {
                    visible: text !== ""
                    text: row.detail
                    wrapMode: Text.Wrap
                    Layout.fillWidth: true
                    Accessible.ignored: true
                }
            }

            Icon {
                path: Icons.next
                color: Theme.dimText
                size: 18
            }
        }
    }
}
