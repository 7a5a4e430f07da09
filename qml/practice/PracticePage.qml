import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// One of the player's mistakes at a time. The values stay hidden until they have answered.
BoardPage {
    id: page

    required property Sounds sounds
    readonly property PracticeController practice: App.practice

    objectName: "practicePage"
    title: practice.isRehearsal ? qsTr("Try again") : qsTr("Practice")
    boardModel: practice.board
    panelReserve: Theme.scaled(roomy ? 132 : 112)
    // Not on destruction, which may come after the next page has opened the controller again.
    StackView.onDeactivating: practice.leave()

    headerButtons: Caption {
        objectName: "cardCounter"
        visible: !page.practice.isRehearsal
        height: Theme.touch
        rightPadding: Theme.margin
        text: qsTr("%1 of %2").arg(page.practice.number).arg(page.practice.count)

        Connections {
            target: page.practice

            function onAnswered(isRight: bool): void {
                page.sounds.play(isRight ? "win" : "back");
            }

            function onFinished(): void {
                page.backWanted();
            }
        }

        ConfirmSheet {
            id: dropping

            title: qsTr("Remove this card?")
            text: qsTr("It leaves your practice. The game and its review stay.")
            verb: qsTr("Remove")
            onConfirmed: page.practice.drop()
        }
    }

    actions: [
        BarButton {
            objectName: "dropCard"
            visible: !page.practice.isRehearsal
            text: qsTr("Remove")
            iconPath: Icons.bin
            onClicked: dropping.open()
        },
        BarButton {
            objectName: "giveUp"
            visible: !page.practice.isAnswered
            text: qsTr("Show the answer")
            iconPath: Icons.hint
            onClicked: page.practice.giveUp()

            ButtonKey {
                sequences: ["H"]
            }
        },
        BarButton {
            objectName: "showMe"
            visible: page.practice.isAnswered
            text: qsTr("Show me")
            iconPath: Icons.play
            onClicked: page.practice.showMe()
        },
        BarButton {
            objectName: "nextCard"
            visible: page.practice.isAnswered
            text: page.practice.number < page.practice.count ? qsTr("Next") : qsTr("Done")
            iconPath: page.practice.number < page.practice.count ? Icons.next : Icons.check
            primary: true
            onClicked: page.practice.next()

            ButtonKey {
                sequences: ["N"]
            }
        }
    ]

    LessonCard {
        content: page.practice.card
        compact: !page.roomy
        Layout.fillHeight: true
        Layout.preferredHeight: Layout.maximumHeight
        Layout.maximumHeight: Theme.scaled(132)
    }

    Item {
        Layout.fillHeight: true
        Layout.topMargin: -Theme.gap
    }
}
