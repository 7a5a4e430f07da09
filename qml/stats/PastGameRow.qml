import QtQuick
import QtQuick.Layouts
import Kansosen

// A finished game, which opens in review.
CardButton {
    id: row

    required property int index
    required property string resultId
    required property string title
    required property string players
    required property int verdict
    required property string outcome
    required property string when
    required property bool assisted
    readonly property color tint: verdict === StatsController.Win ? Theme.good
        : verdict === StatsController.Loss ? Theme.bad : Theme.dimText

    signal removeWanted

    objectName: `pastGame/${index}`
    text: qsTr("Review %1, %2, %3").arg(title).arg(outcome).arg(when)
    rightPadding: 0
    verticalPadding: 10
    onClicked: App.stats.review(resultId)

    contentItem: RowLayout {
        spacing: Theme.margin

        Rectangle {
            implicitWidth: 36
            implicitHeight: 36
            radius: 18
            color: Qt.alpha(row.tint, 0.16)

            Icon {
                anchors.centerIn: parent
                path: [Icons.people, Icons.check, Icons.equal, Icons.close][row.verdict] ?? ""
                color: row.tint
                size: 20
            }
        }

        ColumnLayout {
            spacing: 1

            PlainText {
                text: row.outcome
                font.weight: Font.DemiBold
                Layout.fillWidth: true
            }

            Caption {
                text: row.title
                Layout.fillWidth: true
            }

            Caption {
                text: (row.assisted ? qsTr("%1 · assisted · %2") : qsTr("%1 · %2")).arg(row.players).arg(row.when)
                Layout.fillWidth: true
            }
        }

        IconButton {
            objectName: `removeResult/${row.index}`
            text: qsTr("Delete")
            iconPath: Icons.bin
            ink: Theme.dimText
            Layout.leftMargin: -Theme.margin
            Layout.rightMargin: 4
            onClicked: row.removeWanted()
        }
    }
}
