import QtQuick
import QtQuick.Layouts

// A row of a menu sheet.
Pressable {
    id: entry

    property string iconPath

    implicitHeight: Math.max(Theme.touch, implicitContentHeight)
    leftPadding: Theme.gap
    Layout.fillWidth: true
    Accessible.role: Accessible.MenuItem

    background: ButtonFace {
        button: entry
        radius: 12
    }

    contentItem: RowLayout {
        spacing: Theme.padding

        Icon {
            path: entry.iconPath
            color: Theme.dimText
        }

        PlainText {
            text: entry.text
            Layout.fillWidth: true
            Accessible.ignored: true
        }
    }
}
