import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A row of a menu sheet.
AbstractButton {
    id: entry

    property string iconPath

    implicitHeight: Theme.touch
    leftPadding: Theme.gap
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Layout.fillWidth: true
    Accessible.role: Accessible.MenuItem
    Accessible.name: text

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
