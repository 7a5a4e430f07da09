import QtQuick
import QtQuick.Layouts
import Kansosen

// A move with its games, their wins, draws and losses from left to right, and the engine's value.
Pressable {
    id: row

    required property int index
    required property string move
    required property int games
    required property int wins
    required property int draws
    required property int losses
    required property string value
    required property bool isPlayed

    height: Theme.touch
    leftPadding: Theme.gap
    rightPadding: Theme.margin
    text: Array.of(qsTr("%1: games %L2, wins %L3, draws %L4, losses %L5").arg(move).arg(games).arg(wins).arg(draws).arg(losses),
                   value && qsTr("Value %1").arg(value), isPlayed && qsTr("Played here")).filter(Boolean).join(qsTr(". "))

    component Share: Rectangle {
        id: share

        required property int count
        required property int total
        property color ink: Theme.background

        width: parent.width * count / Math.max(1, total)
        height: parent.height

        PlainText {
            anchors.centerIn: parent
            visible: implicitWidth + 4 < share.width
            text: qsTr("%1%").arg(Math.round(100 * share.count / Math.max(1, share.total)))
            oneLine: true
            color: share.ink
            font.pixelSize: Theme.tinyType
            font.weight: Font.DemiBold
            Accessible.ignored: true
        }
    }

    background: ButtonFace {
        button: row
        radius: 12
        borderColor: row.isPlayed ? Theme.outline : "transparent"
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        PlainText {
            text: row.move
            oneLine: true
            font.weight: Font.DemiBold
            Layout.preferredWidth: row.width * 0.17
            Accessible.ignored: true
        }

        Caption {
            text: row.games.toLocaleString(Qt.locale(), "f", 0)
            oneLine: true
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: 52
            Accessible.ignored: true
        }

        // Games without a result leave the end of the bar empty.
        Rectangle {
            implicitHeight: Theme.scaled(20)
            color: Theme.control
            Layout.fillWidth: true

            Row {
                anchors.fill: parent

                Share {
                    count: row.wins
                    total: row.games
                    color: Theme.good
                }

                Share {
                    count: row.draws
                    total: row.games
                    color: Theme.text
                }

                Share {
                    count: row.losses
                    total: row.games
                    color: Qt.alpha(Theme.bad, 0.4) // Unlike the wins in greyscale too.
                    ink: Theme.text
                }
            }
        }

        PlainText {
            text: row.value
            oneLine: true
            horizontalAlignment: Text.AlignRight
            Layout.preferredWidth: 40
            Accessible.ignored: true
        }
    }
}
