import QtQuick
import Kansosen

// Names the plugin that took the last run down. That stays unloaded until this is answered.
Sheet {
    id: sheet

    function answer(disable: bool): void {
        close();
        App.plugins.answerCrash(disable);
    }

    title: qsTr("Turn off %1?").arg(App.plugins.crashedName)

    actions: [
        SheetButton {
            objectName: "keepCrashed"
            text: qsTr("Keep it on")
            onClicked: sheet.answer(false)
        },
        SheetButton {
            objectName: "disableCrashed"
            text: qsTr("Turn it off")
            primary: true
            onClicked: sheet.answer(true)
        }
    ]

    Callout {
        objectName: "crashMessage"
        text: App.plugins.crashMessage
        iconPath: Icons.warning
        tint: Theme.bad
    }

    Paragraph {
        text: qsTr("If you keep it on, it may crash again. You can change your mind under Plugins.")
        small: true
        topPadding: 4
    }
}
