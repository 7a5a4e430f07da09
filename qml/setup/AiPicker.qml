import QtQuick
import QtQuick.Layouts
import Kansosen

// An AI and its level.
ColumnLayout {
    id: picker

    required property AiChoice choice
    property alias title: heading.text
    property bool offersMatch: false
    readonly property bool matched: offersMatch && choice.isMatched

    spacing: Theme.gap

    SectionTitle {
        id: heading

        visible: text !== ""
        Layout.fillWidth: true
    }

    Toggle {
        objectName: `${picker.objectName}/match`
        visible: picker.offersMatch
        text: qsTr("Match me")
        active: picker.matched
        leftPadding: 4
        Layout.fillWidth: true
        onClicked: picker.choice.isMatched = !active
    }

    Caption {
        objectName: `${picker.objectName}/matched`
        visible: picker.matched
        text: qsTr("Follows your rating, so that you win about half your games. Next: %1.").arg(picker.choice.description)
        leftPadding: 4
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    ChoiceChips {
        objectName: `${picker.objectName}/ai`
        visible: !picker.matched && labels.length > 0
        labels: Array.from(picker.choice.names)
        current: picker.choice.index
        onChosen: index => picker.choice.index = index
    }

    Caption {
        text: picker.choice.names.length > 0 ? picker.choice.summary
                                             : qsTr("Nobody here plays this game. Turn an AI on under Plugins.")
        leftPadding: 4
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }

    RowLayout {
        visible: !picker.matched && picker.choice.levelCount > 1
        spacing: Theme.margin

        ColumnLayout {
            spacing: 0
            Layout.leftMargin: 4
            Layout.fillWidth: false
            Layout.preferredWidth: Theme.scaled(124)

            PlainText {
                text: qsTr("Level %1").arg(picker.choice.levelText)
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
