import QtQuick
import Kansosen.Board

BoardTestCase {
    id: test

    property int frames: 0

    name: "Picture"

    // Whether the board looks as it does after a jump to the same position.
    function isAtRest(): bool {
        settle();
        const shown = picture();
        table.jump();
        return picture().equals(shown);
    }

    // Holds the animation there, so that a slow machine sees the same as a fast one.
    function pictureAt(progress: real): var {
        verify(step.running);
        step.pause();
        step.target.progress = progress;
        return picture();
    }

    function test_piecesAreDrawn(): void {
        table.start("othello");
        compare([27, 28, 35, 36, 0].map(shadeOf), ["light", "dark", "dark", "light", "cell"]);
        table.play("f5");
        settle();
        compare([36, 37].map(shadeOf), ["dark", "dark"]);
        const lastMove = colorNear(37, 0, 0);
        verify(lastMove.r > 0.8 && lastMove.g < 0.5);
        table.takeBack();
        verify(board.animating);
        settle();
        compare([36, 37].map(shadeOf), ["light", "cell"]);
    }

    function test_otherBoardsAreDrawn_data(): var {
        return [{tag: "hexagons", moves: "b2 d4", targets: [6, 18, 12], offset: 9},
                {tag: "stones", moves: "b2 o15", targets: [16, 224, 112], offset: 6}];
    }

    function test_otherBoardsAreDrawn(data: var): void {
        table.start(data.tag);
        table.play(data.moves);
        settle();
        compare(data.targets.map(target => shadeAt(target, data.offset)), ["dark", "light", "cell"]);
    }

    function test_boardFitsAndIsCentred(): void {
        table.start("hexagons");
        fuzzyCompare(board.aspectRatio, 7.4 / 5, 0.001);
        board.width = 500;
        board.height = 200;
        fuzzyCompare(board.targetCenter(12).x, 250, 1);
        fuzzyCompare(board.targetCenter(12).y, 100, 1);
        fuzzyCompare(board.targetCenter(13).x, 290, 1);
        compare(picture().pixel(95, 100), Qt.color("#15181c"));
        verify(picture().pixel(110, 100).r > 0.3);
    }

    function test_legalDotsCanBeTurnedOff(): void {
        table.start("othello");
        verify(colorNear(37, 0, 0).hslLightness > colorNear(38, 0, 0).hslLightness + 0.1);
        board.showLegalMoves = false;
        compare(colorNear(37, 0, 0), colorNear(38, 0, 0));
    }

    function test_noDotsWhereEveryNumberIsLegal(): void {
        table.start("weighted-tictactoe");
        table.play("b2");
        settle();
        const shown = picture();
        board.showLegalMoves = false;
        verify(picture().equals(shown));
    }

    function test_longestNumberStaysInItsCell(): void {
        table.start("weighted-tictactoe", "0 0 0 0 -1000000000 0 0 0 1");
        const center = board.targetCenter(4);
        const image = picture();
        const hasInk = x => [-4, -2, 0, 2].some(y => image.red(center.x + x, center.y + y) > 120);
        verify([-42, -41, -40, -39, -38].some(hasInk));
        verify(![-58, -55, -52, 52, 55, 58].some(hasInk));
    }

    function test_provedAndEstimatedValuesDiffer(): void {
        table.start("othello");
        table.hint(["f5=0", "d3=0", "c4=0!"]);
        verify(colorNear(26, -7, 0).hslLightness > 0.7);
        verify(colorNear(19, -7, 0).hslLightness < 0.5);
        verify([15, 16, 17].some(dx => colorNear(37, dx, 0).r > 0.8)); // The best move's ring.
    }

    function test_bestValueInANarrowCellIsClearOfItsFrame(): void {
        table.start("slats");
        const center = board.targetCenter(1);
        const columnsWith = (value, offsets) => {
            table.hint([`b1=${value}`]);
            const image = picture();
            return offsets.map(dx => [-4, -2, 0, 2, 4].map(dy => image.red(center.x + dx, center.y + dy)))
                          .join();
        };
        const frame = [-13, -12, 12, 13];
        const inside = [-7, -6, 6, 7];
        for (const value of ["+12", "+100", "+12!", "+100!"]) {
            compare(columnsWith(value, frame), columnsWith("", frame), value);
            verify(columnsWith(value, inside) !== columnsWith("", inside), value);
        }
    }

    function test_aMistakesFrameLeavesACountReadable(): void {
        table.start("kalah");
        table.hint(["3=0", "4=0?"]);
        const center = board.targetCenter(3);
        const image = picture();
        const meetsFrame = (dx, dy) => [...Array(60).keys()].some(step => {
            const color = image.pixel(center.x + step * dx, center.y + step * dy);
            return color.r > 0.8 && color.g < 0.5;
        });
        verify(meetsFrame(1, 0));
        verify(!meetsFrame(0, 1));
    }

    function test_bestMoveOfTwoTapsIsAnArrow(): void {
        table.start("runners");
        table.hint(["c1c2="]);
        compare(colorNear(7, 0, 25), board.accent);
    }

    function test_stepShowsFramesOnTheWay_data(): var {
        return [{tag: "othello", before: "f5", move: "f6"},
                {tag: "runners", before: "a1a2 b5b4 a2a3", move: "b4a3"},
                {tag: "columns", before: "a", move: "a"},
                {tag: "pits", before: "1", move: "9"},
                {tag: "weighted-tictactoe", before: "a1 a2 b1 b2", move: "c1"}];
    }

    function test_stepShowsFramesOnTheWay(data: var): void {
        table.start(data.tag);
        table.play(data.before);
        table.jump();
        table.play(data.move);
        const pictures = [0.1, 0.5, 0.75].map(pictureAt);
        verify(!pictures[0].equals(pictures[1]));
        verify(!pictures[1].equals(pictures[2]));
        step.resume();
        verify(isAtRest());
    }

    function test_resizeInMidFlip(): void {
        table.start("othello");
        table.play("f5");
        pictureAt(0.45);
        board.width = 0;
        board.width = 490;
        board.height = 440;
        compare([35, 36, 37].map(shadeOf), ["dark", "light", "dark"]);
        step.resume();
        verify(isAtRest());
        compare([36, 37].map(shadeOf), ["dark", "dark"]);
    }

    function test_newStepsInMidAnimation(): void {
        table.start("othello");
        table.play("f5");
        pictureAt(0.1);
        compare(shadeOf(36), "light", "it has yet to turn");
        table.play("f6");
        compare(step.target.progress, 0);
        compare(shadeOf(37), "dark", "the step before is shown whole");
        pictureAt(0.45);
        table.play("e6");
        pictureAt(0.45);
        table.takeBack();
        verify(step.running && !step.paused);
        verify(isAtRest());
        compare([36, 37, 44, 45].map(shadeOf), ["light", "dark", "cell", "light"]);
    }

    function test_motionCanBeTurnedOff(): void {
        table.start("othello");
        board.animated = false;
        table.play("f5");
        verify(!board.animating);
        compare(shadeOf(36), "dark");
    }

    function test_nothingIsDrawnWhileIdle(): void {
        table.start("othello");
        touch(37);
        settle();
        // The step's last frames may come late, but a board that keeps drawing never falls quiet.
        tryVerify(() => {
            frames = 0;
            wait(200);
            return frames === 0;
        });
        board.dark = false;
        tryVerify(() => frames > 0);
    }

    function test_faultKeepsTheOldBoardAndClearEmptiesIt(): void {
        table.start("othello");
        const shown = picture();
        verify(table.showFaultyView());
        verify(picture().equals(shown));
        touch(37);
        compare(table.chosen, "f5");
        table.clear();
        verify(!board.animating);
        compare(picture().pixel(180, 180), Qt.color("#15181c"));
    }

    function test_thumbnailIconAndImage(): void {
        table.start("othello");
        createTemporaryObject(smallItems, test);
        const image = picture();
        verify(image.red(444, 44) > 200 && image.red(456, 44) < 80);
        verify(image.red(420, 180) > 200);
        verify([0, 1, 2, 3, 4, 5].some(dx => image.red(402 + dx, 130) > 70)); // An edge.
        for (const ratio of [1, 2.5]) {
            verify(table.renderedAt(0.44, 0.44, ratio).r > 0.8);
            verify(table.renderedAt(0.56, 0.44, ratio).r < 0.3);
        }
    }

    Connections {
        target: test.Window.window

        function onAfterAnimating(): void {
            ++test.frames;
        }
    }

    Component {
        id: smallItems

        Column {
            x: 400
            spacing: 10

            BoardThumbnail { model: table.model; width: 100; height: 100 }
            SeatIcon { model: table.model; seat: 0; width: 40; height: 40 }
            SeatIcon { model: table.model; seat: 1; width: 40; height: 40 }
        }
    }
}
