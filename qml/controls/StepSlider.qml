import QtQuick
import QtQuick.Controls.Basic

Slider {
    id: slider

    implicitHeight: Theme.touch
    stepSize: 1
    snapMode: Slider.SnapAlways
    focusPolicy: Qt.TabFocus
    padding: 0
    Accessible.role: Accessible.Slider

    background: Rectangle {
        x: knob.width / 2
        y: (slider.height - height) / 2
        width: slider.width - knob.width
        height: 6
        radius: 3
        color: Theme.control

        Rectangle {
            width: slider.position * parent.width
            height: parent.height
            radius: 3
            color: Theme.accent
        }
    }

    handle: Rectangle {
        id: knob

        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        width: 24
        height: 24
        radius: 12
        color: Theme.accent

        FocusRing {
            objectName: "focusRing"
            anchors.margins: -4
            visible: slider.visualFocus
            radius: height / 2
        }
    }
}
