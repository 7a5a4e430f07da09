import QtQuick
import QtQuick.Layouts

// A card of the home page that counts what is due. It is hidden while it has no note.
CardButton {
    id: card

    required property string title
    required property string dueNote
    required property int dueCount

    visible: dueNote !== ""
    text: qsTr("%1. %2").arg(title).arg(dueNote)
    horizontalPadding: Theme.padding
    Layout.fillWidth: true

    contentItem: RowLayout {
        spacing: Theme.margin

        ColumnLayout {
            spacing: 1

            Heading {
                text: card.title
                font.pixelSize: Theme.bodyType + 1
                Layout.fillWidth: true
            }

            Caption {
                objectName: `${card.objectName}/due`
                text: card.dueNote
                Layout.fillWidth: true
            }
        }

        Rectangle {
            implicitWidth: 34
            implicitHeight: 34
            radius: 17
            color: card.dueCount > 0 ? Theme.accent : Qt.alpha(Theme.good, 0.16)

            Heading {
                anchors.centerIn: parent
                visible: card.dueCount > 0
                text: card.dueCount
                color: Theme.textOnAccent
                font.pixelSize: Theme.bodyType
            }

            Icon {
                anchors.centerIn: parent
                visible: card.dueCount === 0
                path: Icons.check
                color: Theme.good
                size: 20
            }
        }
    }
}
