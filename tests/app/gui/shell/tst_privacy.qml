import QtQuick
import Kansosen
import "../harness"
import "audit.js" as Audit

AppCase {
    name: "Privacy"

    function isInSight(name) {
        const text = find(name);
        return text.mapToItem(null, 0, 0).y >= 0 && text.mapToItem(null, 0, text.height).y <= window.height;
    }

    function test_it_opens_by_touch_and_is_legible_with_the_largest_text() {
        App.settings.textSize = 2;
        resize(360, 640);
        press("settings");
        press("privacy");
        verify(isInSight("privacy/summary"));
        const items = visibleItems(() => true, find("closeSheet").parent.parent);
        verify(items.includes(find("privacy/questions")));
        compare(Audit.cutOff(items).concat(Audit.faint(items, Theme.background), Audit.colliding(items)), []);
    }

    function test_keys_open_it_scroll_to_its_end_and_return_to_settings() {
        pressKeys("Ctrl+,");
        for (let stop = 0; window.activeFocusItem.objectName !== "privacy"; ++stop) {
            verify(stop < 40, "Tab reaches it");
            keyClick(Qt.Key_Tab);
        }
        pressKeys("Return");
        verify(!isInSight("privacy/questions"));
        for (let page = 0; page < 3; ++page) {
            keyClick(Qt.Key_PageDown);
        }
        verify(isInSight("privacy/questions"));
        pressKeys("Esc");
        verify(!lookUp("privacy/summary"));
        compare(window.activeFocusItem.objectName, "privacy");
    }
}
