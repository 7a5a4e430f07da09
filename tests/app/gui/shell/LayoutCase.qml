import QtQuick
import Kansosen
import "../harness"
import "audit.js" as Audit

// Inspects pages at every size, and with the largest text on the smallest.
// With KANSOSEN_SCREENSHOTS set, this also takes the pictures.
AppCase {
    readonly property var everySize: [[360, 640], [390, 844], [844, 390], [1280, 800], [360, 640, "large"]]
    // A translation is tried only where there is least room, unless pictures are wanted.
    readonly property bool isEnglish: qsTranslate("Language", "English") === "English"
    readonly property var sizes: everySize.filter(size => isEnglish || desktop.wantsPictures() || size[0] === 360)
    property var faults: new Set

    function cleanupTestCase(): void {
        faults.forEach(fault => console.warn(fault));
        compare(faults.size, 0);
    }

    function useSize(size: var): void {
        const [width, height, large] = size;
        App.settings.dark = width !== 360 || Boolean(large);
        App.settings.textSize = large ? 2 : 0;
        resize(width, height);
    }

    function audit(name: string, sheet: var): void {
        const items = visibleItems(() => true, sheet);
        const found = Audit.nameless(items, item => item.Accessible).concat(Audit.unreachable(items),
            Audit.faint(items, Theme.background), Audit.colliding(items), Audit.straying(items),
            Audit.cutOff(items.filter(item => Theme.largeText || item.objectName === "message/text")));
        found.forEach(fault => faults.add(`${name} at ${window.width}x${window.height}: ${fault}`));
    }

    function boundsOf(item: Item): rect {
        return item.mapToItem(null, 0, 0, item.width, item.height);
    }

    function overlap(a: rect, b: rect): bool {
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    }

    function isWithin(item: Item, wanted: var): bool {
        return item !== null && (wanted(item) || isWithin(item.parent, wanted));
    }

    // Whatever can be touched is large enough, on the screen, and clear of the others.
    function inspect(name: string): void {
        settle();
        harness.screenshot(window, `${name}-${window.width}x${window.height}${Theme.largeText ? "-large" : ""}`);
        const sheet = lookUp("closeSheet")?.parent.parent;
        const parts = visibleItems(item => item.clicked || ["board", "message", "lesson"].includes(item.objectName), sheet);
        verify(parts.length > 0);
        audit(name, sheet);
        for (const part of parts) {
            const label = `${name}: ${part.objectName || part.text}`;
            const bounds = boundsOf(part);
            verify(!part.enabled || Math.min(part.width, part.height) >= 48, `${label} is finger-sized`);
            verify(bounds.left >= 0 && bounds.right <= window.width, `${label} fits across`);
        }
        const fixed = parts.filter(part => !isWithin(part, item => item instanceof Flickable))
            .map(part => ({ part, bounds: boundsOf(part) }));
        for (const { part, bounds } of fixed) {
            const label = `${name}: ${part.objectName || part.text}`;
            verify(bounds.top >= 0 && bounds.bottom <= window.height, `${label} fits down`);
            for (const { part: other } of fixed.filter(each => overlap(bounds, each.bounds))) {
                verify(isWithin(other, item => item === part) || isWithin(part, item => item === other),
                    `${label} is clear of ${other.objectName}`);
            }
        }
    }

    function inspectAtEverySize(name: string): void {
        for (const size of sizes) {
            useSize(size);
            inspect(name);
        }
        useSize(everySize[3]);
    }
}
