import QtQuick

// A labelled switch. It shows `active` and only asks for a change, so the binding survives.
Pressable {
    id: toggle

    property bool active: false

    implicitWidth: implicitContentWidth + rightPadding
    implicitHeight: Math.max(Theme.touch, implicitContentHeight)
    rightPadding: 60
    opacity: enabled ? 1 : 0.45
    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: active

    contentItem: PlainText {
        text: toggle.text
        wrapMode: Text.Wrap
        Accessible.ignored: true
    }

    indicator: Rectangle {
        x: toggle.width - width
        y: (toggle.height - height) / 2
        width: 50
        height: 30
        radius: 15
        color: toggle.active ? Theme.accent : Theme.control

        FocusRing {
            objectName: "focusRing"
            anchors.margins: -3
            visible: toggle.visualFocus
            radius: height / 2
        }

        Rectangle {
            x: toggle.active ? 24 : 4
            y: 4
            width: 22
            height: 22
            radius: 11
            color: toggle.active ? Theme.textOnAccent : Theme.dimText

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
        }
    }
}
