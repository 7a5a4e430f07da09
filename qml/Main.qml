import QtQuick
import QtQuick.Controls.Basic
import Kansosen

ApplicationWindow {
    id: window

    title: qsTr("Kansosen")
    minimumWidth: 320
    minimumHeight: 320
    color: Theme.background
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

    Shortcut {
        sequences: ["Back", "Alt+Left", "Esc"]
        onActivated: shell.goBack()
    }

    Shortcut {
        sequence: "Ctrl+Q"
        context: Qt.ApplicationShortcut
        onActivated: window.close()
    }
}
