pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// A game's lessons and a guided game. A game without lessons has its rules here instead.
FocusScope {
    id: page

    readonly property CourseController course: App.course
    readonly property int count: course.lessons.count

    signal backWanted

    objectName: "coursePage"

    PageHeader {
        id: header

        x: (page.width - width) / 2
        width: body.columnWidth + 2 * Theme.gap
        title: qsTr("Learn %1").arg(page.course.gameName)
        onBackWanted: page.backWanted()
    }

    Scroller {
        id: body

        anchors.fill: parent
        anchors.topMargin: header.height
        anchors.bottomMargin: Theme.barHeight + 2 * Theme.gap + 4
        maximumWidth: page.count > 0 ? Theme.pageWidth : Theme.readingWidth

        RowLayout {
            spacing: Theme.gap
            Layout.bottomMargin: Theme.gap

            ActionButton {
                objectName: "coursePuzzles"
                text: qsTr("Puzzles")
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onClicked: App.puzzles.open(page.course.gameId)
            }

            ActionButton {
                objectName: "courseDailyPuzzle"
                text: qsTr("Daily puzzle")
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                onClicked: App.puzzles.openDaily(page.course.gameId)
            }
        }

        Caption {
            objectName: "courseCount"
            visible: page.count > 0
            leftPadding: 4
            text: qsTr("%1 of %2 lessons done").arg(page.course.doneCount).arg(page.count)
            Layout.fillWidth: true
        }

        CourseMeter {
            visible: page.count > 0
            count: page.count
            done: page.course.doneCount
            Layout.leftMargin: 4
            Layout.rightMargin: 4
            Layout.bottomMargin: Theme.gap
        }

        Tiles {
            model: page.course.lessons
            columns: body.columnWidth > 700 ? 2 : 1

            CourseRow {
                required property int index
                required property string lessonId

                objectName: `courseLesson/${lessonId}`
                isNext: index === page.course.nextIndex
                onClicked: page.course.openLesson(index)
            }
        }

        CourseRow {
            objectName: "guidedGame"
            visible: page.count > 0
            title: qsTr("A guided game")
            summary: qsTr("Play the gentlest opponent, with hints and a coach.")
            isDone: page.course.hasPlayedGuided
            isNext: page.course.nextIndex < 0 && !isDone
            board: page.course.board
            Layout.fillWidth: true
            onClicked: page.course.playGuided()
        }

        BoardThumbnail {
            visible: page.count === 0
            model: page.course.board
            dark: Theme.dark
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(260, page.height * 0.35)
        }

        SectionTitle {
            visible: goal.visible
            text: qsTr("The goal")
        }

        Paragraph {
            id: goal

            objectName: "courseGoal"
            text: page.count === 0 ? page.course.goal : ""
            leftPadding: 4
        }

        SectionTitle {
            visible: rules.visible
            text: qsTr("How to play")
        }

        Paragraph {
            id: rules

            objectName: "courseRules"
            text: page.count === 0 ? page.course.rules : ""
            leftPadding: 4
            lineHeight: 1.15
        }

        Paragraph {
            visible: page.count === 0
            text: qsTr("In a guided game you play the gentlest opponent, with hints and a coach. It counts as assisted.")
            small: true
            leftPadding: 4
            topPadding: Theme.gap
        }
    }

    ActionButton {
        objectName: "continueCourse"
        x: (page.width - width) / 2
        y: page.height - height - Theme.margin
        width: Math.min(body.columnWidth, Theme.readingWidth)
        height: Theme.barHeight
        focus: true
        primary: true
        iconPath: Icons.play
        text: page.course.nextIndex < 0 ? qsTr("Play a guided game") : page.course.doneCount > 0 ? qsTr("Next lesson") : qsTr("Start")
        onClicked: page.course.nextIndex < 0 ? page.course.playGuided() : page.course.openLesson(page.course.nextIndex)
        Keys.onPressed: event => event.accepted = body.pressKey(event.key)
    }
}
