pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// A game in progress. The latest is large; the others are rows.
CardButton {
    id: card

    required property int index
    required property string recordId
    required property string title
    required property string players
    required property string detail
    required property bool playable
    required property BoardModel board
    property bool large: false
    readonly property int pictureSize: !large ? 48 : Theme.largeText && width < 420 ? 80 : 116

    signal discardWanted

    objectName: `unfinished/${index}`
    text: qsTr("Continue %1, %2, %3").arg(title).arg(players).arg(detail)
    padding: large ? Theme.margin : Theme.gap
    rightPadding: 0
    onClicked: App.home.resume(recordId)

    component ContinueButton: ActionButton {
        objectName: card.index === 0 ? "continue" : ""
        text: qsTr("Continue")
        iconPath: Icons.play
        primary: card.index === 0
        fill: Theme.control
        focusPolicy: Qt.NoFocus
        onClicked: card.clicked()
    }

    contentItem: RowLayout {
        spacing: card.large ? Theme.padding : Theme.margin

        BoardThumbnail {
            visible: card.playable
            model: card.board
            dark: Theme.dark
            Layout.preferredWidth: card.pictureSize
            Layout.preferredHeight: card.pictureSize
        }

        Icon {
            visible: !card.playable
            path: Icons.warning
            color: Theme.dimText
            Layout.preferredWidth: 48
        }

        ColumnLayout {
            spacing: 1

            Heading {
                text: card.title
                font.pixelSize: card.large ? Theme.headingType : Theme.bodyType
                oneLine: true
                Layout.fillWidth: true
            }

            Caption {
                visible: card.large
                text: card.players
                Layout.fillWidth: true
            }

            Caption {
                text: card.large || !card.playable ? card.detail : `${card.players} · ${card.detail}`
                wrapMode: card.playable && !Theme.largeText ? Text.NoWrap : Text.Wrap
                Layout.fillWidth: true
            }

            ContinueButton {
                visible: card.large
                Layout.topMargin: Theme.gap
            }
        }

        ContinueButton {
            visible: !card.large && card.playable && card.index === 0
            Layout.rightMargin: Theme.gap
        }

        IconButton {
            objectName: `discard/${card.index}`
            text: qsTr("Discard")
            iconPath: Icons.bin
            ink: Theme.dimText
            Layout.alignment: card.large ? Qt.AlignBottom : Qt.AlignVCenter
            Layout.leftMargin: -Theme.margin
            Layout.rightMargin: 4
            onClicked: card.discardWanted()
        }
    }
}
