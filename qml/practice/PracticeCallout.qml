import QtQuick
import QtQuick.Layouts
import Kansosen

// What is due for practice, on the home page.
CardButton {
    id: card

    objectName: "practice"
    visible: App.practice.dueNote !== ""
    enabled: App.practice.dueCount > 0
    text: qsTr("%1. %2").arg(title.text).arg(App.practice.dueNote)
    horizontalPadding: Theme.padding
    Layout.fillWidth: true
    onClicked: App.practice.dueGames.count > 1 ? choice.show() : App.practice.begin("")
    // Cards that are being checked must not open once the player has gone elsewhere.
    onVisibleChanged: if (!visible) App.practice.cancelBeginning()

    SheetLoader {
        id: choice

        sourceComponent: PracticeChoice {}
    }

    contentItem: RowLayout {
        spacing: Theme.margin

        ColumnLayout {
            spacing: 1

            Heading {
                id: title

                text: qsTr("Practise your mistakes")
                font.pixelSize: Theme.bodyType + 1
                Layout.fillWidth: true
            }

            Caption {
                objectName: "practice/due"
                text: App.practice.dueNote
                Layout.fillWidth: true
            }
        }

        Rectangle {
            implicitWidth: 34
            implicitHeight: 34
            radius: 17
            color: card.enabled ? Theme.accent : Qt.alpha(Theme.good, 0.16)

            Heading {
                anchors.centerIn: parent
                visible: card.enabled
                text: App.practice.dueCount
                color: Theme.textOnAccent
                font.pixelSize: Theme.bodyType
            }

            Icon {
                anchors.centerIn: parent
                visible: !card.enabled
                path: Icons.check
                color: Theme.good
                size: 20
            }
        }
    }
}
