import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

CardButton {
    id: card

    required property seatStatus player
    required property BoardModel board
    property bool thinking: false
    property bool compact: false
    property bool changeable: false
    property alias clockText: clock.text
    property alias clockIsLow: clock.low
    property real shownScore: player.score
    readonly property string status: player.toMove ? board.status : ""
    readonly property string turnText: thinking && player.toMove ? Array.of(qsTr("Thinking…"), status).filter(Boolean).join(" ") : status || player.detail

    function scoreText(score: real): string {
        return Math.round(score).toLocaleString(Qt.locale("en"), "f", 0).replace("-", "−");
    }

    text: Array.of(player.name, detail.text, player.hasScore ? scoreText(player.score) : "").filter(Boolean).join(qsTr(", "))
    enabled: changeable
    implicitHeight: Math.max(compact ? 52 : 64, implicitContentHeight + 4)
    verticalPadding: 0
    horizontalPadding: compact ? Theme.margin : Theme.padding
    borderColor: player.toMove ? Theme.accentText : "transparent"
    Layout.fillWidth: true
    Accessible.role: changeable ? Accessible.Button : Accessible.StaticText
    Accessible.description: clockText ? qsTr("Time left: %1").arg(clockText) : ""

    Behavior on shownScore {
        NumberAnimation {
            duration: Theme.slow
        }
    }

    contentItem: RowLayout {
        spacing: Theme.margin

        SeatIcon {
            model: card.board
            seat: card.player.seat
            dark: Theme.dark
            Layout.preferredWidth: card.compact ? 32 : 38
            Layout.preferredHeight: card.compact ? 32 : 38
        }

        ColumnLayout {
            spacing: 0

            RowLayout {
                spacing: 2

                PlainText {
                    text: card.player.name
                    oneLine: true
                    font.weight: Font.DemiBold
                    Layout.fillWidth: true
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                }

                Icon {
                    visible: card.changeable
                    path: Icons.down
                    color: Theme.dimText
                    size: 18
                }
            }

            Caption {
                id: detail

                visible: text !== ""
                oneLine: true
                text: card.turnText
                color: card.player.toMove ? Theme.accentText : Theme.dimText
                Layout.fillWidth: true
            }
        }

        Item {
            Layout.fillWidth: true
        }

        ClockFace {
            id: clock

            objectName: `${card.objectName}/clock`
            running: card.player.toMove
        }

        Heading {
            visible: card.player.hasScore
            text: card.scoreText(card.shownScore)
            font.pixelSize: Math.abs(card.player.score) < 1e5 ? Theme.scoreType : Theme.bodyType
        }
    }
}
