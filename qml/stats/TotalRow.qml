import QtQuick
import QtQuick.Layouts

// Wins, draws and losses against one AI at one level: yours, and everyone's if they are known.
ColumnLayout {
    id: row

    required property int index
    required property string heading
    required property string opponent
    required property int wins
    required property int draws
    required property int losses
    required property real allWins
    required property real allDraws
    required property real allLosses
    readonly property bool isShared: allWins + allDraws + allLosses > 0

    objectName: `total/${index}`
    spacing: 6

    Heading {
        visible: text !== ""
        text: row.heading
        topPadding: row.index > 0 ? Theme.margin : 0
        Layout.fillWidth: true
    }

    PlainText {
        visible: row.isShared
        text: row.opponent
        font.weight: Font.DemiBold
        Layout.fillWidth: true
    }

    ResultBar {
        objectName: `total/${row.index}/you`
        label: row.isShared ? qsTr("You") : row.opponent
        isMinor: row.isShared
        wins: row.wins
        draws: row.draws
        losses: row.losses
    }

    ResultBar {
        objectName: `total/${row.index}/everyone`
        visible: row.isShared
        label: qsTr("Everyone")
        isMinor: true
        wins: row.allWins
        draws: row.allDraws
        losses: row.allLosses
    }
}
