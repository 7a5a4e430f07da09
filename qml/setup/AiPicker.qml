import QtQuick
import QtQuick.Layouts
import Kansosen

// An AI and its level.
ColumnLayout {
    id: picker

    required property AiChoice choice
    property alias title: heading.text

    spacing: Theme.gap

    SectionTitle {
        id: heading

        visible: text !== ""
        Layout.fillWidth: true
    }

    ChoiceChips {
        objectName: `${picker.objectName}/ai`
        labels: Array.from(picker.choice.names)
        current: picker.choice.index
        onChosen: index => picker.choice.index = index
    }

    Caption {
        text: picker.choice.names.length > 0 ? picker.choice.summary
                                             : qsTr("No installed AI plays this game. Turn one on under Plugins.")
        leftPadding: 4
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    RowLayout {
        visible: picker.choice.levelCount > 1
        spacing: Theme.margin

        ColumnLayout {
            spacing: 0
            Layout.leftMargin: 4
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.scaled(124)

            PlainText {
                text: qsTr("Level %1").arg(picker.choice.level)
                font.weight: Font.DemiBold
            }

            Caption {
                text: picker.choice.levelName
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }

        StepSlider {
            objectName: `${picker.objectName}/level`
            from: 1
            to: picker.choice.levelCount
            Layout.fillWidth: true
            Accessible.name: qsTr("Level")
            onMoved: picker.choice.level = Math.round(value)
            // The range can arrive after the level, which it would have cut short.
            onToChanged: value = Qt.binding(() => picker.choice.level)
            value: picker.choice.level
        }
    }
}
