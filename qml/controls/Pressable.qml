import QtQuick
import QtQuick.Controls.Basic

// Anything that can be pressed: by a finger, Space, Enter or a screen reader.
AbstractButton {
    id: button

    function trigger(): void {
        if (enabled && visible) {
            clicked();
        }
    }

    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.accepted && !event.isAutoRepeat) {
            button.trigger();
        }
    }
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: trigger()
    Accessible.onToggleAction: trigger()
}
