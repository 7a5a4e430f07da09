pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Kansosen

// The pages, and the way from one to another. Home is always at the bottom.
StackView {
    id: stack

    required property Sounds sounds

    signal setupWanted
    signal settingsWanted
    signal experienceWanted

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
            App.setup.isNewToGame() ? experienceWanted() : begin();
        }
    }

    function setUp(gameId: string): void {
        if (App.setup.prepare(gameId)) {
            setupWanted();
        }
    }

    pushEnter: Fade {}
    popEnter: Fade {}
    pushExit: null
    popExit: null
    onCurrentItemChanged: {
        App.cancelOpening();
        currentItem?.forceActiveFocus();
    }

    component Fade: Transition {
        NumberAnimation {
            property: "opacity"
            from: 0
            to: 1
            duration: Theme.quick
        }
    }

    component GamePage: PlayPage {
        sounds: stack.sounds
        onBackWanted: stack.goBack()
        onAgainWanted: stack.play(display.gameId)
        onNewGameWanted: stack.setUp(display.gameId)
        onSettingsWanted: stack.settingsWanted()
    }

    initialItem: HomePage {
        id: home

        objectName: "homePage"
        onPlayWanted: gameId => stack.play(gameId)
        onSetupWanted: gameId => stack.setUp(gameId)
        onSettingsWanted: stack.settingsWanted()
    }

    Component {
        id: puzzlePage

        PuzzlePage {
            onBackWanted: stack.goBack()
            onSetupWanted: stack.setupWanted()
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
            onBackWanted: stack.goBack()
            onSettingsWanted: stack.settingsWanted()
        }
    }

    Component {
        id: practicePage

        PracticePage {
            sounds: stack.sounds
            onBackWanted: stack.goBack()
        }
    }

    Component {
        id: editorPage

        EditorPage {
            onBackWanted: stack.goBack()
        }
    }

    Connections {
        target: App.editor

        function onOpened(): void {
            stack.showOnly(editorPage, "editorPage");
        }
    }

    Connections {
        target: App.practice

        function onOpened(): void {
            stack.push(practicePage);
        }
    }

    Connections {
        target: App

        function onPlayOpened(): void {
            if ((stack.currentItem as PlayPage)?.game !== App.play) {
                stack.showAboveHome(playPage);
            }
        }

        function onReviewOpened(): void {
            // An import goes on top, since going back to a review would lose a trial or a list.
            if (App.review.heading.isImported && !(stack.currentItem instanceof ReviewPage)) {
                stack.push(reviewPage);
            } else {
                stack.showOnly(reviewPage, "reviewPage");
            }
        }

        function onStartWanted(): void {
            stack.begin();
        }

        function onTrialOpened(): void {
            stack.push(trialPage);
        }
    }
}
