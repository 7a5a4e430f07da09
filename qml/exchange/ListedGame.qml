import QtQuick
import QtQuick.Layouts
import Kansosen

// A game from elsewhere, or why it cannot be read, before any buttons that are declared inside.
CardButton {
    id: row

    default property alias buttons: buttonRow.data
    required property int index
    required property string place
    required property string title
    required property string occasion
    required property string result
    required property string opening
    required property string error

    // The same for every row unless text wraps, so that a long list's scroll bar is true.
    implicitHeight: Theme.largeText ? Math.max(Theme.scaled(76), implicitContentHeight + Theme.padding) : 76
    verticalPadding: 0
    rightPadding: buttonRow.children.length > 0 ? 4 : Theme.margin
    text: Array.of(place, title, error, result, occasion).filter(Boolean).join(qsTr(". "))
    onActiveFocusChanged: if (activeFocus) ListView.view.currentIndex = index

    contentItem: RowLayout {
        spacing: 0

        ColumnLayout {
            spacing: 1
            Layout.fillHeight: false

            RowLayout {
                spacing: Theme.gap

                Icon {
                    visible: row.error !== ""
                    path: Icons.warning
                    color: Theme.bad
                    size: 18
                }

                PlainText {
                    text: row.title
                    font.weight: Font.DemiBold
                    Layout.fillWidth: true
                }

                Caption {
                    text: row.place
                    elide: Text.ElideMiddle
                    Layout.maximumWidth: row.width / 3
                }
            }

            Caption {
                visible: text !== ""
                text: row.error || Array.of(row.result, row.occasion).filter(Boolean).join(" · ")
                color: row.error ? Theme.bad : Theme.text
                wrapMode: row.error || Theme.largeText ? Text.Wrap : Text.NoWrap
                maximumLineCount: Theme.largeText ? 4 : 2
                Layout.fillWidth: true
            }

            Caption {
                visible: row.error === ""
                text: row.opening || qsTr("A position")
                Layout.fillWidth: true
            }
        }

        Row {
            id: buttonRow
        }
    }
}
