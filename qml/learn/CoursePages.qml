pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// Puts a course, a lesson or puzzles on the stack when they are opened.
Item {
    id: pages

    required property PageStack stack

    Component {
        id: coursePage

        CoursePage {
            onBackWanted: pages.stack.goBack()
        }
    }

    Component {
        id: lessonPage

        CourseLessonPage {
            sounds: pages.stack.sounds
            onBackWanted: pages.stack.goBack()
        }
    }

    Component {
        id: puzzlesPage

        PuzzleSolvingPage {
            sounds: pages.stack.sounds
            onBackWanted: pages.stack.goBack()
        }
    }

    Connections {
        target: pages.stack

        function onCurrentItemChanged(): void {
            if (!pages.stack.find(item => item.objectName === "puzzleSolvingPage"))
                App.puzzles.close();
        }
    }

    Connections {
        target: App.puzzles

        function onOpened(): void {
            pages.stack.showOnly(puzzlesPage, "puzzleSolvingPage");
        }
    }

    Connections {
        target: App.course

        function onOpened(): void {
            pages.stack.showOnly(coursePage, "coursePage");
        }
    }

    Connections {
        target: App.course.lesson

        function onOpened(): void {
            pages.stack.showOnly(lessonPage, "courseLessonPage");
        }
    }
}
