import QtQuick
import QtQuick.Layouts

// A row of a list in a sheet: a title, and smaller words below it.
Pressable {
    id: entry

    required property string title
    property string detail

    text: detail ? qsTr("%1. %2").arg(title).arg(detail) : title
    implicitHeight: Math.max(Theme.touch, implicitContentHeight + topPadding + bottomPadding)
    padding: Theme.gap
    Layout.fillWidth: true
    Layout.preferredWidth: 1

    background: ButtonFace {
        button: entry
        radius: 12
    }

    contentItem: ColumnLayout {
        spacing: 1

        Paragraph {
            text: entry.title
            Accessible.ignored: true
        }

        Paragraph {
            text: entry.detail
            small: true
            Accessible.ignored: true
        }
    }
}
