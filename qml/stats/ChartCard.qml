import QtQuick
import QtQuick.Layouts

// A titled card for one chart, which is declared inside it.
Card {
    id: card

    default property alias chart: column.data
    property alias title: heading.text
    property alias note: caption.text

    Layout.fillWidth: true
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("%1. %2").arg(title).arg(note)

    contentItem: ColumnLayout {
        id: column

        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            PlainText {
                id: heading

                font.weight: Font.DemiBold
            }

            Caption {
                id: caption

                horizontalAlignment: Text.AlignRight
                Layout.fillWidth: true
            }
        }
    }
}
