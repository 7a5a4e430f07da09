import QtQuick
import QtQuick.Layouts

// Wins, draws and losses against one AI at one level.
ColumnLayout {
    id: row

    required property int index
    required property string heading
    required property string opponent
    required property int wins
    required property int draws
    required property int losses

    objectName: `total/${index}`
    spacing: 6

    Heading {
        visible: text !== ""
        text: row.heading
        topPadding: row.index > 0 ? Theme.margin : 0
        Layout.fillWidth: true
    }

    RowLayout {
        PlainText {
            text: row.opponent
            Layout.fillWidth: true
        }

        Caption {
            text: qsTr("%L1 won, %L2 drawn, %L3 lost").arg(row.wins).arg(row.draws).arg(row.losses)
        }
    }

    Row {
        id: bar

        readonly property real unit: width / Math.max(1, row.wins + row.draws + row.losses)

        Layout.fillWidth: true
        Layout.preferredWidth: 1

        // The three differ in thickness as well as colour.
        component Share: Rectangle {
            y: (8 - height) / 2
            radius: height / 2
        }

        Share {
            width: row.wins * bar.unit
            height: 8
            color: Theme.good
        }

        Share {
            width: row.draws * bar.unit
            height: 6
            color: Theme.dimText
        }

        Share {
            width: row.losses * bar.unit
            height: 4
            color: Theme.bad
        }
    }
}
