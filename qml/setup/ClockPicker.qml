import QtQuick
import QtQuick.Layouts
import Kansosen

// The clock for a new game.
ColumnLayout {
    id: picker

    required property ClockChoice choice

    spacing: Theme.gap
    Layout.fillWidth: true

    SectionTitle {
        text: qsTr("Clock")
        Layout.fillWidth: true
    }

    ChoiceChips {
        objectName: "clock"
        labels: Array.from(picker.choice.labels)
        current: picker.choice.current
        mostColumns: Theme.largeText && width < 400 ? 2 : 3
        onChosen: index => picker.choice.current = index
    }

    ColumnLayout {
        visible: picker.choice.isCustom
        spacing: 0

        Paragraph {
            id: minutes

            text: qsTr("Minutes for each side: %1").arg(Math.ceil(picker.choice.seconds / 60))
        }

        StepSlider {
            objectName: "clockMinutes"
            from: 1
            to: 60
            value: picker.choice.seconds / 60
            Layout.fillWidth: true
            Accessible.name: minutes.text
            onMoved: picker.choice.seconds = 60 * Math.round(value)
        }

        Paragraph {
            id: increment

            text: qsTr("Seconds added for each move: %1").arg(picker.choice.increment)
        }

        StepSlider {
            objectName: "clockIncrement"
            from: 0
            to: 30
            value: picker.choice.increment
            Layout.fillWidth: true
            Accessible.name: increment.text
            onMoved: picker.choice.increment = Math.round(value)
        }
    }
}
