import QtQuick
import Kansosen
import "../../tests/app/gui/harness"

// Goes through the app by touch, and takes the listing's pictures. make.py prepares its data.
AppCase {
    id: tour

    readonly property var listing: JSON.parse(harness.readFile("listing.json"))
    // In the store's order.
    readonly property var screens: ["review", "home", "play", "practice", "lesson", "study", "stats"]
    readonly property var tabletScreens: ["study", "home", "play", "stats"]

    // Unlike a test's, this keeps the games.
    function init(): void {
        harness.follow(App, true);
        App.settings.dark = true;
        App.settings.animations = false;
        App.settings.volume = 0;
        App.settings.hasSeenReviewLegend = true;
        resize(390, 844);
    }

    function capture(name: string): void {
        settle();
        harness.screenshot(window, `screens/${name}`);
        if (tabletScreens.includes(name)) {
            resize(1280, 720);
            tryVerify(() => !App.explorer.active || App.explorer.gameCount > 0, patience);
            settle();
            harness.screenshot(window, `tenInchScreenshots/${tabletScreens.indexOf(name) + 1}-${name}`);
            resize(390, 844);
        }
    }

    // No other test has a scaled screen, where the software renderer is apt to lose shapes.
    function verifyBackIsDrawn(): void {
        const back = find("back");
        const middle = back.mapToItem(null, back.width / 2, back.height / 2);
        const pixels = grabImage(window.contentItem);
        verify([2, 3, 4].some(left => pixels.red(2 * (middle.x - left), 2 * middle.y) > 128), "icons are drawn");
    }

    function compose(subject: string, width: int, height: int): void {
        artwork.subject = subject;
        artwork.width = width;
        artwork.height = height;
        artwork.show();
        tryVerify(() => artwork.contentItem.width === width && artwork.contentItem.height === height, patience);
        waitForRendering(artwork.contentItem, 200);
        verify(artwork.fits, `the caption of ${subject} fits`);
    }

    function test_1_progress(): void {
        press("statsTab");
        tryVerify(() => App.progress.accuracy.length === listing.results, 30 * patience, "every game is reviewed");
        capture("stats");
    }

    function test_2_review_and_study(): void {
        press("statsTab");
        press("pastGame/0");
        awaitReview();
        press("topLesson/0");
        capture("review");
        verifyBackIsDrawn();
        App.settings.studiesInTabs = true;
        press("stepBack");
        press("stepBack");
        press("studyTab/lines");
        capture("study");
        App.settings.studiesInTabs = false;
    }

    function test_3_practice(): void {
        press("practice");
        press("giveUp");
        capture("practice");
    }

    function test_4_lesson(): void {
        press("learn/nine-mens-morris");
        press("courseLesson/running-mill");
        capture("lesson");
    }

    function test_5_play_and_home(): void {
        continueSaved("shogi-5x5", "5d5c 3a4b 4e5d 4b4c 5d4c 1a2b 5e4d 2a3a S*2d 5a5c 4d4e 5c5a", "", "general:level=4");
        awaitTurn();
        capture("play");
        goHome();
        capture("home");
    }

    function test_6_artwork(): void {
        screens.forEach((name, index) => {
            compose(name, 540, 960);
            harness.screenshot(artwork, `phoneScreenshots/${index + 1}-${name}`);
        });
        compose("feature", 512, 250);
        harness.screenshot(artwork, "featureGraphic");
        compose("icon", 256, 256);
        harness.screenshot(artwork, "icon");
        artwork.close();
    }

    Artwork {
        id: artwork

        listing: tour.listing
    }
}
