import QtQuick
import QtQuick.Layouts

// Wins, draws and losses in words, and as shares of a bar.
ColumnLayout {
    id: result

    required property string label
    required property real wins
    required property real draws
    required property real losses
    property bool isMinor: false
    readonly property real unit: width / Math.max(1, wins + draws + losses)
    readonly property string counts: qsTr("%1 won, %2 drawn, %3 lost").arg(wins.toLocaleString(Qt.locale(), "f", 0)).arg(draws.toLocaleString(Qt.locale(), "f", 0)).arg(losses.toLocaleString(Qt.locale(), "f", 0))

    // The three differ in thickness as well as colour.
    component Share: Rectangle {
        y: (8 - height) / 2
        radius: height / 2
    }

    spacing: 6
    Layout.fillWidth: true

    RowLayout {
        PlainText {
            text: result.label
            color: result.isMinor ? Theme.dimText : Theme.text
            Layout.fillWidth: true
        }

        Caption {
            text: result.wins + result.draws + result.losses > 0 ? result.counts : qsTr("No games yet")
        }
    }

    Row {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.preferredHeight: 8

        Share {
            width: result.wins * result.unit
            height: 8
            color: Theme.good
        }

        Share {
            width: result.draws * result.unit
            height: 6
            color: Theme.dimText
        }

        Share {
            width: result.losses * result.unit
            height: 4
            color: Theme.bad
        }
    }
}
