import QtQuick
import QtQuick.Layouts
import Kansosen

// One line of the player's repertoire at a time.
BoardPage {
    id: page

    required property Sounds sounds
    readonly property DrillController drill: App.repertoire.drill
    readonly property bool isLast: drill.number === drill.count

    objectName: "drillPage"
    title: drill.title
    boardModel: drill.board
    panelReserve: Theme.scaled(roomy ? 132 : 112)
    onOnScreenChanged: {
        drill.setPaused(!onScreen);
        if (onScreen) {
            sounds.prepare();
        }
    }

    headerButtons: Caption {
        objectName: "lineCounter"
        visible: page.drill.count > 1
        height: Theme.touch
        leftPadding: Theme.gap
        rightPadding: Theme.margin
        text: qsTr("%1 of %2").arg(page.drill.number).arg(page.drill.count)
    }

    actions: [
        BarButton {
            objectName: "drillAnswer"
            visible: !page.drill.isFinished
            text: qsTr("Show the answer")
            iconPath: Icons.hint
            onClicked: page.drill.showAnswer()

            ButtonKey {
                sequences: ["H"]
            }
        },
        BarButton {
            objectName: "nextLine"
            visible: page.drill.isFinished
            text: page.isLast ? qsTr("Done") : qsTr("Next")
            iconPath: page.isLast ? Icons.check : Icons.next
            primary: true
            onClicked: page.isLast ? page.backWanted() : page.drill.next()

            ButtonKey {
                sequences: ["N"]
            }
        }
    ]

    LessonCard {
        content: page.drill.card
        compact: !page.roomy
        Layout.fillHeight: true
        Layout.preferredHeight: Layout.maximumHeight
        Layout.maximumHeight: Theme.scaled(132)
    }

    Item {
        Layout.fillHeight: true
        Layout.topMargin: -Theme.gap

        Connections {
            target: page.drill

            function onAnswered(isRight: bool): void {
                page.sounds.play(isRight ? "move" : "back");
            }

            function onReplied(description: string, wasPass: bool): void {
                Speech.say(description);
                page.sounds.play(wasPass ? "pass" : "move");
            }
        }
    }
}
