pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// Puts a course or a lesson on the stack when one is opened.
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
