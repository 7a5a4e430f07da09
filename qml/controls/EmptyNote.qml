import QtQuick
import QtQuick.Layouts

// Says what will appear in a place that is still empty.
Card {
    id: note

    property string iconPath
    property string text

    padding: 24
    Layout.fillWidth: true

    contentItem: ColumnLayout {
        spacing: Theme.margin

        Icon {
            path: note.iconPath
            color: Theme.dimText
            size: 32
            Layout.alignment: Qt.AlignHCenter
        }

        PlainText {
            text: note.text
            color: Theme.dimText
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            Layout.fillWidth: true
        }
    }
}
