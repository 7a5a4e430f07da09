import QtQuick
import Kansosen

// Draws the window behind the system's bars, whose icons then follow the theme. ApplicationWindow
// keeps its content within the safe area. Built only with Qt 6.9 or later.
Item {
    id: bars

    Binding {
        target: bars.Window.window
        property: "flags"
        value: Qt.Window | Qt.ExpandedClientAreaHint | Qt.NoTitleBarBackgroundHint
    }

    Binding {
        target: Application.styleHints
        property: "colorScheme"
        value: App.settings.followsSystem ? Qt.ColorScheme.Unknown : Theme.dark ? Qt.ColorScheme.Dark : Qt.ColorScheme.Light
    }
}
