import QtQuick
import QtQuick.Layouts

// A job, and the plugin that does it.
CardButton {
    id: row

    property string holder // Empty if nothing does it.

    verticalPadding: 4
    leftPadding: Theme.padding
    Accessible.description: holder

    contentItem: RowLayout {
        spacing: Theme.gap

        PlainText {
            text: row.text
            Layout.fillWidth: true
            Accessible.ignored: true
        }

        PlainText {
            objectName: `${row.objectName}/holder`
            text: row.holder || qsTr("None")
            color: row.holder ? Theme.accentText : Theme.bad
            Layout.maximumWidth: row.width / 2
        }

        Icon {
            path: Icons.next
            color: Theme.dimText
            size: 18
        }
    }
}
