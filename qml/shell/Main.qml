import QtQuick
import QtQuick.Controls.Basic
import Kansosen

ApplicationWindow {
    id: window

    title: qsTr("Kansosen")
    // Android's split screen may give less.
    minimumWidth: App.isMobile ? 0 : 320
    minimumHeight: minimumWidth
    color: Theme.background
    // For the file dialog that Qt draws where the system has none.
    palette {
        window: Theme.surface
        windowText: Theme.text
        base: Theme.background
        text: Theme.text
        button: Theme.control
        buttonText: Theme.text
        brightText: Theme.background
        highlight: Theme.accent
        highlightedText: Theme.textOnAccent
        light: Theme.control
        midlight: Theme.outline
        mid: Theme.outline
        dark: Theme.dimText
    }
    // Set once: a binding would undo the user's resizing whenever a setting changed.
    Component.onCompleted: {
        width = Math.min(App.settings.windowSize.width, Screen.desktopAvailableWidth);
        height = Math.min(App.settings.windowSize.height, Screen.desktopAvailableHeight);
        visible = true;
    }
    onClosing: {
        if (visibility === Window.Windowed) {
            App.settings.windowSize = Qt.size(width, height);
        }
    }

    Shell {
        id: shell

        anchors.fill: parent
    }

    Loader {
        source: App.isMobile && App.hasSafeAreas ? "SystemBars.qml" : ""
    }

    Toast {
        id: leaving
    }

    Shortcut {
        sequences: ["Alt+Left", "Esc"]
        onActivated: shell.goBack()
    }

    // Leaving takes two, because a swipe from the edge is easily made by accident.
    Shortcut {
        sequence: "Back"
        autoRepeat: false
        onActivated: {
            if (shell.goBack() || !App.isMobile) {
                return;
            }
            if (leaving.visible) {
                window.close();
            } else {
                leaving.show(qsTr("Press Back again to leave"));
            }
        }
    }

    Shortcut {
        sequence: "Ctrl+Q"
        context: Qt.ApplicationShortcut
        onActivated: window.close()
    }
}
