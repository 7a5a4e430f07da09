import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "SafeArea"

    function test_nothing_to_touch_lies_outside_the_safe_area() {
        if (!App.hasSafeAreas) {
            skip("Needs Qt 6.9");
        }
        const edge = 48;
        const setMargins = size => rootItem().SafeArea.additionalMargins = { left: size, top: size, right: size, bottom: size };
        const expectInside = name => {
            settle();
            const item = find(name);
            const box = item.mapToItem(null, 0, 0, item.width, item.height);
            verify(box.left >= edge && box.top >= edge && box.right <= window.width - edge
                   && box.bottom <= window.height - edge, `${name} at ${box}`);
        };
        compare((window.flags & Qt.ExpandedClientAreaHint) !== 0, App.isMobile);
        resize(390 + 2 * edge, 640);
        setMargins(edge);
        try {
            expectInside("statsTab");
            press("setup/othello");
            ["closeSheet", "startGame"].forEach(expectInside);
            harness.screenshot(window, "safe-area");
            press("startGame");
            ["back", "menu", "board", "hint"].forEach(expectInside);
            playMoves("f5");
        } finally {
            setMargins(0);
        }
    }
}
