import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// One lesson, a position at a time.
BoardPage {
    id: page

    required property Sounds sounds
    readonly property CourseLessonController lesson: App.course.lesson
    readonly property bool refused: lesson.stage === CourseLessonController.Refused
    readonly property bool solved: lesson.stage >= CourseLessonController.GoingOn
    readonly property bool finished: lesson.stage === CourseLessonController.Finished

    objectName: "courseLessonPage"
    title: lesson.title
    boardModel: lesson.board
    panelReserve: Theme.scaled(roomy ? 148 : 124)
    onOnScreenChanged: if (onScreen) sounds.prepare()
    StackView.onDeactivating: lesson.setPaused(true)
    StackView.onActivating: lesson.setPaused(false)

    headerButtons: Caption {
        objectName: "stepCounter"
        visible: page.lesson.stepCount > 1
        height: Theme.touch
        rightPadding: Theme.margin
        text: qsTr("%1 of %2").arg(page.lesson.stepIndex + 1).arg(page.lesson.stepCount)
    }

    above: CourseMeter {
        count: page.lesson.stepCount
        done: page.lesson.stepIndex + (page.solved ? 1 : 0)
        marksNext: !page.solved
    }

    actions: [
        BarButton {
            objectName: "lessonHelp"
            visible: !page.solved
            text: page.lesson.hasHint ? qsTr("Hint") : qsTr("Show the answer")
            iconPath: Icons.hint
            onClicked: page.lesson.help()

            ButtonKey {
                sequences: ["H"]
            }
        },
        BarButton {
            objectName: "lessonAgain"
            visible: page.refused
            text: qsTr("Try again")
            iconPath: Icons.again
            primary: true
            onClicked: page.lesson.tryAgain()

            ButtonKey {
                sequences: ["N", "Ctrl+Z"]
            }
        },
        BarButton {
            readonly property bool isLast: page.finished && !page.lesson.hasNextLesson

            objectName: "lessonNext"
            visible: page.solved
            enabled: page.lesson.stage !== CourseLessonController.GoingOn
            text: isLast ? qsTr("Done") : page.finished ? qsTr("Next lesson") : qsTr("Next")
            iconPath: isLast ? Icons.check : Icons.next
            primary: true
            onClicked: isLast ? page.backWanted() : page.lesson.next()

            ButtonKey {
                sequences: ["N"]
            }
        }
    ]

    LessonCard {
        content: page.lesson.card
        compact: !page.roomy
        Layout.fillHeight: true
        Layout.preferredHeight: Layout.maximumHeight
        Layout.maximumHeight: Theme.scaled(148)
    }

    Item {
        Layout.fillHeight: true
        Layout.topMargin: -Theme.gap

        Connections {
            target: page.lesson

            function onAnswered(isRight: bool): void {
                page.sounds.play(page.finished ? "win" : isRight ? "move" : "back");
            }

            function onReplied(description: string, wasPass: bool): void {
                Speech.say(description);
                page.sounds.play(wasPass ? "pass" : "move");
            }
        }
    }
}
