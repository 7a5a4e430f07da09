pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// Puts a drill on the stack when one is opened.
Item {
    id: pages

    required property PageStack stack

    Component {
        id: drillPage

        DrillPage {
            sounds: pages.stack.sounds
            onBackWanted: pages.stack.goBack()
        }
    }

    Connections {
        target: App.repertoire.drill

        function onOpened(): void {
            pages.stack.showOnly(drillPage, "drillPage");
        }
    }
}
