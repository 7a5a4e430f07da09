import QtQuick
import QtTest
import Kansosen

// Drives the app's real window by touch. Controls are found by objectName.
TestCase {
    id: appCase

    property alias window: main
    readonly property var pageStack: findChild(main.contentItem, "homePage").parent
    property bool awaitsStore: true
    readonly property int patience: 20000
    readonly property string noMultimedia: 'module "QtMultimedia" is not installed'

    Main {
        id: main
    }

    function init() {
        harness.follow(App, awaitsStore);
        App.settings.animations = false;
        App.settings.textSize = 0;
        App.settings.hasSeenReviewLegend = true;
        App.play.pace = 0;
        App.trial.pace = 0;
        resize(390, 844);
        harness.forgetGames();
        App.home.refresh();
        harness.catchUp();
    }

    function cleanup() {
        // The app may do without sound, and the newest Qt often comes before its Multimedia.
        const warnings = Array.from(harness.takeWarnings()).filter(text => !text.includes(noMultimedia));
        const notice = App.notice;
        while (App.notice) {
            App.dismissNotice();
        }
        while (lookUp("closeSheet")) {
            press("closeSheet");
        }
        goHome();
        compare(warnings.join("\n"), "");
        compare(notice, "");
    }

    function settle() {
        wait(0);
        harness.catchUp();
        // A stack takes no touch while a page fades in.
        tryVerify(() => !pageStack.busy, patience);
        verify(waitForItemPolished(main.contentItem));
        main.requestUpdate();
        waitForRendering(main.contentItem, 200);
    }

    function resize(width, height) {
        main.width = width;
        main.height = height;
        tryCompare(main.contentItem, "width", width);
        tryCompare(main.contentItem, "height", height);
        settle();
    }

    function rootItem() {
        let item = main.contentItem;
        while (item.parent) {
            item = item.parent;
        }
        return item;
    }

    // Every visible item for which `wanted` holds, topmost first.
    function visibleItems(wanted, item = rootItem(), found = []) {
        if (item.visible) {
            for (let i = item.children.length - 1; i >= 0; --i) {
                visibleItems(wanted, item.children[i], found);
            }
            if (wanted(item)) {
                found.push(item);
            }
        }
        return found;
    }

    function lookUp(name) {
        return visibleItems(item => item.objectName === name)[0];
    }

    function find(name) {
        tryVerify(() => lookUp(name), patience, `${name} is shown`);
        return lookUp(name);
    }

    // For what comes from the store, and so need not be there at once.
    function awaitValue(read, expected) {
        const probe = { get text() { return JSON.stringify(read()); } };
        tryCompare(probe, "text", JSON.stringify(expected), patience);
    }

    // These properties of the items named list/0, list/1 and so on.
    function rows(list, ...fields) {
        const found = [];
        for (let row; (row = lookUp(`${list}/${found.length}`));) {
            found.push(fields.map(field => row[field]));
        }
        return found;
    }

    function expectText(name, pattern) {
        const text = find(name).text;
        verify(pattern.test(text), `"${text}" matches ${pattern}`);
    }

    function touch(item, x, y) {
        touchEvent(item).press(0, item, x, y).commit();
        touchEvent(item).release(0, item, x, y).commit();
    }

    function scrollTo(item) {
        for (let view = item.parent; view; view = view.parent) {
            if (view instanceof Flickable) {
                const top = item.mapToItem(view.contentItem, 0, 0).y;
                view.contentY = Math.min(top, Math.max(view.contentY, top + item.height - view.height));
            }
        }
    }

    // `along` is how far from the control's left edge to its right one the finger lands.
    function press(name, along = 0.5) {
        const item = find(name);
        settle();
        verify(item.enabled, `${name} is enabled`);
        scrollTo(item);
        touch(item, item.width * along, item.height / 2);
        settle();
    }

    function pressLabelled(text) {
        tryVerify(() => visibleItems(item => item.text === text && item.clicked).length, patience, text);
        press(visibleItems(item => item.text === text && item.clicked)[0].objectName);
    }

    function type(name, text) {
        const input = find(name);
        verify(phone.hasKeysFor(input.inputMethodHints, text), `a phone can type "${text}" in ${name}`);
        main.requestActivate();
        tryVerify(() => main.active && main.activeFocusItem, patience);
        input.forceActiveFocus();
        input.selectAll();
        for (const letter of text) {
            keyClick(letter);
        }
    }

    function pressKeys(sequence) {
        main.requestActivate();
        tryVerify(() => main.active && main.activeFocusItem, patience);
        keySequence(sequence);
        settle();
    }

    // From the home page.
    function pasteGame(text) {
        desktop.copy(text);
        press("paste");
        find("reviewPage");
    }

    // Stands in for the system's file dialog.
    function openGames(files) {
        find("gameOpener").severalChosen(files);
    }

    function awaitFailure(pattern) {
        const text = find("importFailure").text;
        verify(pattern.test(text), `"${text}" matches ${pattern}`);
        verify(find("importAdvice").text !== "");
        press("closeSheet");
    }

    function tapTarget(target) {
        const board = find("board");
        const choice = board.model.choices.findIndex(offered => offered.target === target);
        if (choice >= 0) {
            press(`choice${choice}`);
            return;
        }
        const point = board.targetCenter(target);
        touch(board, point.x, point.y);
        harness.catchUp();
    }

    function awaitTurn(game = App.play) {
        tryVerify(() => game.status.awaitsPerson || game.status.isOver, patience);
    }

    // Moves are written with spaces. An empty one stands for the first legal move.
    function playMoves(moves, game = App.play) {
        for (const move of moves.split(" ")) {
            awaitTurn(game);
            const before = game.display.ply;
            const taps = harness.tapsOf(game, move);
            verify(taps.length > 0, `${move} is legal`);
            // The board takes a quick second tap on one target for a slip, as a person would wish.
            tryVerify(() => {
                if (game.display.ply === before) {
                    taps.forEach(tapTarget);
                }
                return game.display.ply > before;
            }, patience, `${move} is played`);
        }
    }

    // Plays a move and holds its animation, however slow the machine. Gives it, to be completed.
    function playAndHoldStep(move) {
        const step = findChild(find("board"), "step");
        const duration = step.duration;
        step.duration = 3600000;
        playMoves(move);
        step.duration = duration;
        verify(step.running, `${move} is animated`);
        step.pause();
        return step;
    }

    function playToTheEnd(game = App.play) {
        for (awaitTurn(game); !game.status.isOver; awaitTurn(game)) {
            playMoves("", game);
        }
    }

    function continueSaved(game, moveList, first, second) {
        harness.saveGame(game, moveList, first, second);
        App.home.refresh();
        harness.catchUp();
        press("continue");
        tryVerify(() => find("playPage").onScreen);
    }

    // Stands in for the system's file dialog.
    function chooseLibrary(name) {
        press("pluginsTab");
        find("pluginChooser").chosen(harness.library(name));
        find("startInstall");
    }

    function awaitChecks() {
        tryVerify(() => App.installer.stage > InstallController.Checking, 15 * patience);
    }

    // Past the nudge and the candidates.
    function askForTheMove() {
        for (let step = 0; step < 3; ++step) {
            press("hint");
        }
    }

    function reviewPastGame(game, moves, first, second) {
        harness.saveGame(game, moves, first, second);
        press("statsTab");
        press("pastGame/0");
        awaitReview();
    }

    function awaitReview() {
        tryVerify(() => find("reviewPage").onScreen && App.review.isComplete, 4 * patience, "the review is whole");
    }

    // The card's headline, reasons and advice.
    function lesson() {
        const card = find("lesson").content;
        return [card.headline, card.reasons, card.advice].join(" | ");
    }

    function awaitLesson(pattern) {
        tryVerify(() => pattern.test(lesson()), patience, `"${lesson()}" matches ${pattern}`);
    }

    function resign() {
        press("menu");
        press("resign");
        press("confirm");
    }

    function goHome() {
        while (!lookUp("homePage")) {
            press("back");
        }
        press("gamesTab");
    }

    function message() {
        return lookUp("message/text")?.text ?? "";
    }

    function awaitMessage(pattern) {
        tryVerify(() => pattern.test(message()), patience, `"${message()}" matches ${pattern}`);
    }
}
