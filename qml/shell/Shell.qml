pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// The window's content: the pages, and what lies over or serves all of them.
Rectangle {
    id: shell

    // False if there is nowhere to go back to.
    function goBack(): bool {
        if (exchange.review?.place === ReviewController.InDemonstration) {
            exchange.review.returnToGame();
            return true;
        }
        return pages.goBack();
    }

    function openCourse(gameId: string): void {
        App.course.open(gameId);
    }

    function openPuzzles(gameId: string): void {
        App.puzzles.open(gameId);
    }

    function openDailyPuzzle(gameId: string): void {
        App.puzzles.openDaily(gameId);
    }

    color: Theme.background
    Component.onCompleted: if (App.plugins.crashMessage) crashSheet.show()

    PageStack {
        id: pages

        anchors.fill: parent
        focus: true
        sounds: soundEffects
        onSetupWanted: setupSheet.show()
        onSettingsWanted: settingsSheet.show()
        onExperienceWanted: experienceSheet.show()
    }

    CoursePages {
        stack: pages
    }

    DrillPages {
        stack: pages
    }

    SheetLoader {
        id: setupSheet

        sourceComponent: SetupSheet {
            onAccepted: pages.begin()
        }
    }

    SheetLoader {
        id: experienceSheet

        sourceComponent: ExperienceSheet {
            onAccepted: pages.begin()
            onCourseWanted: gameId => shell.openCourse(gameId)
        }
    }

    SheetLoader {
        id: settingsSheet

        sourceComponent: SettingsSheet {
            onSoundWanted: soundEffects.play("move")
            onKeysWanted: keysSheet.show()
        }
    }

    SheetLoader {
        id: crashSheet

        sourceComponent: CrashSheet {}
    }

    SheetLoader {
        id: keysSheet

        sourceComponent: KeysSheet {}
    }

    SheetLoader {
        id: rulesSheet

        sourceComponent: RulesSheet {
            text: exchange.display?.rules ?? App.setup.rules
        }
    }

    Sounds {
        id: soundEffects

        objectName: "sounds"
    }

    Exchange {
        id: exchange

        anchors.fill: parent
        stack: pages
    }

    NoticeBar {
        x: (parent.width - width) / 2
        y: Theme.barHeight
        width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
    }

    Announcer {}

    Timer {
        interval: 0
        running: App.settings.languageNote !== "" && pages.depth === 1
        onTriggered: App.switchLanguage()
    }

    Shortcut {
        sequence: "Ctrl+N"
        enabled: App.home.gameCount > 0
        onActivated: pages.setUp(exchange.display?.gameId || App.setup.gameId || App.home.firstGameId)
    }

    Shortcut {
        sequence: "Ctrl+,"
        onActivated: settingsSheet.show()
    }

    Shortcut {
        sequence: "F1"
        onActivated: keysSheet.show()
    }

    Shortcut {
        sequence: "F2"
        enabled: exchange.display !== null || pages.currentItem instanceof PuzzlePage
        onActivated: rulesSheet.show()
    }

    Shortcut {
        sequences: ["Ctrl++", "Ctrl+="]
        onActivated: ++App.settings.textSize
    }

    Shortcut {
        sequence: "Ctrl+-"
        onActivated: --App.settings.textSize
    }
}
