import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// One option that a plugin declares, as a row of an OptionForm.
ColumnLayout {
    id: field

    required property OptionForm form
    required property string key
    required property string label
    required property string help
    required property int type
    required property string value
    required property list<string> choiceLabels
    required property list<string> choiceValues
    required property real minimum
    required property real maximum
    required property string error
    readonly property bool isPath: type === OptionForm.File || type === OptionForm.Folder

    function step(change: int): void {
        form.setValue(key, String(Number(value) + change));
    }

    spacing: Theme.gap

    SectionTitle {
        visible: field.type !== OptionForm.Flag
        text: field.label
        Layout.fillWidth: true
    }

    Toggle {
        objectName: `option/${field.key}/flag`
        visible: field.type === OptionForm.Flag
        text: field.label
        active: field.value === "true"
        leftPadding: 4
        Layout.fillWidth: true
        onClicked: field.form.setValue(field.key, String(!active))
    }

    ChoiceChips {
        objectName: `option/${field.key}`
        visible: field.type === OptionForm.Choice
        labels: field.choiceLabels
        current: field.choiceValues.indexOf(field.value)
        onChosen: index => field.form.setValue(field.key, field.choiceValues[index])
    }

    RowLayout {
        visible: field.type !== OptionForm.Choice && field.type !== OptionForm.Flag

        IconButton {
            visible: field.type === OptionForm.Integer
            enabled: Number(field.value) > field.minimum
            text: qsTr("Less")
            iconPath: Icons.minus
            onClicked: field.step(-1)
        }

        TextField {
            id: input

            objectName: `option/${field.key}/text`
            text: field.value
            color: Theme.text
            font.pixelSize: Theme.bodyType
            leftPadding: Theme.margin
            rightPadding: Theme.margin
            selectByMouse: true
            horizontalAlignment: field.type === OptionForm.Integer ? Text.AlignHCenter : Text.AlignLeft
            inputMethodHints: field.type === OptionForm.Integer ? Qt.ImhFormattedNumbersOnly
                                                                : Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText
            Layout.fillWidth: true
            Accessible.role: Accessible.EditableText
            Accessible.name: field.label
            onEditingFinished: if (text !== field.value || field.error) field.form.setValue(field.key, text)

            background: InputFace {
                focused: input.activeFocus
                wrong: field.error !== ""
            }
        }

        IconButton {
            objectName: `option/${field.key}/more`
            visible: field.type === OptionForm.Integer
            enabled: Number(field.value) < field.maximum
            text: qsTr("More")
            iconPath: Icons.plus
            onClicked: field.step(1)
        }

        IconButton {
            visible: field.isPath && !App.isMobile // Its picker gives URIs, and plugins need paths.
            text: qsTr("Browse")
            iconPath: Icons.folder
            onClicked: chooser.choose()

            PathChooser {
                id: chooser

                title: field.label
                wantsFolder: field.type === OptionForm.Folder
                onChosen: path => field.form.setPath(field.key, path)
            }
        }
    }

    Caption {
        visible: text !== ""
        text: field.error || field.help
        color: field.error ? Theme.bad : Theme.dimText
        leftPadding: 4
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
