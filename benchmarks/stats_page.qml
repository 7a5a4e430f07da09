import QtQuick
import QtTest
import Kansosen

// The time from a tap on Stats to the page's first frame. docs/benchmarks.md has the command.
TestCase {
    id: benchmark

    function named(name: string, item: Item): Item {
        for (let index = 0; index < item.children.length; ++index) {
            const child = item.children[index];
            const found = child.objectName === name ? child : named(name, child);
            if (found) {
                return found;
            }
        }
        return null;
    }

    function test_opening(): void {
        for (let round = 0; round < 5; ++round) {
            mouseClick(named("gamesTab", main.contentItem));
            wait(500);
            const start = Date.now();
            const tab = named("statsTab", main.contentItem);
            tab.clicked();
            frames.clear();
            while (frames.count === 0) {
                wait(1);
            }
            console.log(`${Date.now() - start} ms, with ${App.stats.unassistedCount + App.stats.assistedCount} results`);
        }
    }

    Main {
        id: main
    }

    SignalSpy {
        id: frames

        target: main
        signalName: "frameSwapped"
    }
}
