import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// A won position to play out, from a game's stream of puzzles or as its daily one.
BoardPage {
    id: page

    required property Sounds sounds
    readonly property PuzzleController puzzles: App.puzzles
    readonly property bool refused: puzzles.stage === PuzzleController.Refused
    readonly property bool solved: puzzles.stage === PuzzleController.Solved
    readonly property bool unavailable: puzzles.stage === PuzzleController.Unavailable

    objectName: "puzzleSolvingPage"
    title: puzzles.isDaily ? qsTr("Daily puzzle") : qsTr("Puzzles")
    boardModel: puzzles.board
    panelReserve: Theme.scaled(roomy ? 148 : 124)
    onOnScreenChanged: if (onScreen) sounds.prepare()
    StackView.onDeactivating: puzzles.setPaused(true)
    StackView.onActivating: puzzles.setPaused(false)

    above: RowLayout {
        spacing: Theme.gap
        Layout.fillWidth: true
        Layout.fillHeight: false

        Caption {
            objectName: "puzzleDifficulty"
            text: page.puzzles.difficulty > 0 ? qsTr("Difficulty %1 of 5").arg(page.puzzles.difficulty) : ""
            leftPadding: 4
            Layout.fillWidth: true
        }

        Caption {
            objectName: "puzzleRating"
            text: qsTr("Puzzle rating: %1").arg(page.puzzles.rating)
            rightPadding: 4
        }

        Badge {
            readonly property int change: page.puzzles.ratingChange

            objectName: "puzzleRatingChange"
            visible: change !== 0
            text: (change > 0 ? "+" : "−") + Math.abs(change)
            tint: change > 0 ? Theme.good : Theme.dimText
        }
    }

    actions: [
        BarButton {
            objectName: "puzzleAnswer"
            visible: page.puzzles.hasFailed && !page.solved && !page.unavailable
            enabled: page.puzzles.stage !== PuzzleController.Waiting
            text: qsTr("Show the answer")
            iconPath: Icons.hint
            onClicked: page.puzzles.showAnswer()

            ButtonKey {
                sequences: ["H"]
            }
        },
        BarButton {
            objectName: "puzzleAgain"
            visible: page.refused
            text: qsTr("Try again")
            iconPath: Icons.again
            primary: true
            onClicked: page.puzzles.tryAgain()

            ButtonKey {
                sequences: ["Ctrl+Z"]
            }
        },
        BarButton {
            objectName: "puzzleNext"
            enabled: page.puzzles.stage !== PuzzleController.Finding
            text: page.unavailable ? qsTr("Look again") : page.solved || page.puzzles.hasFailed ? qsTr("Next puzzle") : qsTr("Skip")
            iconPath: Icons.next
            primary: page.solved
            onClicked: page.puzzles.next()

            ButtonKey {
                sequences: ["N"]
            }
        }
    ]

    LessonCard {
        content: page.puzzles.card
        compact: !page.roomy
        Layout.fillHeight: true
        Layout.preferredHeight: Layout.maximumHeight
        Layout.maximumHeight: Theme.scaled(148)
    }

    Item {
        Layout.fillHeight: true
        Layout.topMargin: -Theme.gap

        Connections {
            target: page.puzzles

            function onMoved(description: string, wasPass: bool): void {
                Speech.say(description);
                page.sounds.play(wasPass ? "pass" : "move");
            }

            function onJudged(isSolved: bool): void {
                page.sounds.play(isSolved ? "win" : "back");
            }
        }
    }
}
