pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Kansosen

// The pages, and the way from one to another. Home is always at the bottom of the stack.
Rectangle {
    id: shell

    // False if there is nowhere to go back to.
    function goBack(): bool {
        if (stack.depth === 1 && home.tab === HomePage.Games) {
            return false;
        }
        if (!stack.pop()) {
            home.tab = HomePage.Games;
        }
        return true;
    }

    function showAboveHome(page: Component): void {
        stack.pop(null, StackView.Immediate);
        stack.push(page);
    }

    // Pages of one kind share a controller, so one that is in the stack is returned to.
    function showOnly(page: Component, name: string): void {
        const shown = stack.find(item => item.objectName === name);
        if (!shown) {
            stack.push(page);
        } else if (shown !== stack.currentItem) {
            stack.pop(shown);
        }
    }

    // With the choices that App.setup holds.
    function begin(): void {
        if (!App.setup.isPuzzle) {
            App.setup.start();
        } else if (!(stack.currentItem instanceof PuzzlePage)) {
            showAboveHome(puzzlePage);
        }
    }

    function play(gameId: string): void {
        if (App.setup.prepare(gameId)) {
            begin();
        }
    }

    function setUp(gameId: string): void {
        if (App.setup.prepare(gameId)) {
            setupSheet.show();
        }
    }

    color: Theme.background
    Component.onCompleted: if (App.plugins.crashMessage) crashSheet.show()

    component Fade: Transition {
        NumberAnimation {
            property: "opacity"
            from: 0
            to: 1
            duration: Theme.quick
        }
    }

    component GamePage: PlayPage {
        sounds: soundEffects
        onBackWanted: shell.goBack()
        onAgainWanted: shell.play(display.gameId)
        onNewGameWanted: shell.setUp(display.gameId)
        onSettingsWanted: settingsSheet.show()
    }

    StackView {
        id: stack

        anchors.fill: parent
        focus: true
        pushEnter: Fade {}
        popEnter: Fade {}
        pushExit: null
        popExit: null
        onCurrentItemChanged: currentItem?.forceActiveFocus()

        initialItem: HomePage {
            id: home

            objectName: "homePage"
            onPlayWanted: gameId => shell.play(gameId)
            onSetupWanted: gameId => shell.setUp(gameId)
            onSettingsWanted: settingsSheet.show()
        }
    }

    Component {
        id: puzzlePage

        PuzzlePage {
            onBackWanted: shell.goBack()
            onSetupWanted: setupSheet.show()
        }
    }

    Component {
        id: playPage

        GamePage {
            game: App.play
        }
    }

    Component {
        id: trialPage

        GamePage {
            game: App.trial
        }
    }

    Component {
        id: reviewPage

        ReviewPage {
            onBackWanted: shell.goBack()
        }
    }

    Component {
        id: practicePage

        PracticePage {
            sounds: soundEffects
            onBackWanted: shell.goBack()
        }
    }

    Component {
        id: editorPage

        EditorPage {
            onBackWanted: shell.goBack()
        }
    }

    Connections {
        target: App.editor

        function onOpened(): void {
            shell.showOnly(editorPage, "editorPage");
        }
    }

    Connections {
        target: App.practice

        function onOpened(): void {
            stack.push(practicePage);
        }
    }

    SheetLoader {
        id: setupSheet

        sourceComponent: SetupSheet {
            onAccepted: shell.begin()
        }
    }

    SheetLoader {
        id: settingsSheet

        sourceComponent: SettingsSheet {
            onSoundWanted: soundEffects.play("move")
        }
    }

    SheetLoader {
        id: crashSheet

        sourceComponent: CrashSheet {}
    }

    Sounds {
        id: soundEffects

        objectName: "sounds"
    }

    Exchange {
        anchors.fill: parent
        stack: stack
    }

    NoticeBar {
        x: (parent.width - width) / 2
        y: Theme.barHeight
        width: Math.min(parent.width - 2 * Theme.margin, Theme.readingWidth)
    }

    Connections {
        target: App

        function onPlayOpened(): void {
            if ((stack.currentItem as PlayPage)?.game !== App.play) {
                shell.showAboveHome(playPage);
            }
        }

        function onReviewOpened(): void {
            // An import goes on top, since going back to a review would lose a trial or a list.
            if (App.review.heading.isImported && !(stack.currentItem instanceof ReviewPage)) {
                stack.push(reviewPage);
            } else {
                shell.showOnly(reviewPage, "reviewPage");
            }
        }

        function onStartWanted(): void {
            shell.begin();
        }

        function onTrialOpened(): void {
            stack.push(trialPage);
        }
    }
}
