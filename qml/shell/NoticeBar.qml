import QtQuick
import QtQuick.Layouts
import Kansosen

// A problem that play survives. It stays until it is dismissed.
Card {
    visible: App.notice !== ""
    borderColor: Theme.bad
    verticalPadding: Theme.gap
    rightPadding: 4
    Accessible.role: Accessible.AlertMessage
    Accessible.name: App.notice

    contentItem: RowLayout {
        spacing: Theme.margin

        Icon {
            path: Icons.warning
            color: Theme.bad
        }

        PlainText {
            objectName: "notice"
            text: App.notice
            font.pixelSize: Theme.smallType + 1
            wrapMode: Text.Wrap
            maximumLineCount: 10
            Layout.fillWidth: true
        }

        IconButton {
            objectName: "dismissNotice"
            text: qsTr("Dismiss")
            iconPath: Icons.close
            onClicked: App.dismissNotice()
        }
    }

    Spoken {
        text: App.notice
    }
}
