import QtQuick
import QtQuick.Layouts
import Kansosen
import Kansosen.Board

// One of the editor's tools that can be picked up.
Pressable {
    id: button

    required property int tool
    required property string name
    required property int look
    readonly property bool selected: App.editor.toolInHand === tool
    readonly property color ink: selected ? Theme.accentText : Theme.text
    readonly property real pictureSize: height > Theme.barHeight ? 36 : 28

    objectName: `tool/${tool}`
    text: name
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: selected
    onClicked: App.editor.use(tool)

    background: ButtonFace {
        button: button
        fill: Qt.tint(Theme.surface, Qt.alpha(Theme.accent, button.selected ? 0.14 : 0))
        borderColor: button.selected ? Theme.accentText : "transparent"
    }

    contentItem: Item {
        ColumnLayout {
            anchors.centerIn: parent
            spacing: 1

            Item {
                implicitWidth: button.pictureSize
                implicitHeight: button.pictureSize
                Layout.alignment: Qt.AlignCenter

                ToolIcon {
                    anchors.fill: parent
                    model: App.editor.board
                    tool: button.tool
                    dark: Theme.dark
                }

                Icon {
                    anchors.centerIn: parent
                    visible: button.look !== EditorController.PieceLook
                    path: button.look === EditorController.EraserLook ? Icons.eraser
                        : button.look === EditorController.NumberLook ? Icons.number : Icons.pencil
                    color: button.ink
                    size: button.pictureSize - 6
                }
            }

            PlainText {
                text: button.text
                oneLine: true
                color: button.ink
                font.pixelSize: Theme.smallType
                font.weight: Font.DemiBold
                Layout.alignment: Qt.AlignCenter
                Layout.maximumWidth: button.width - Theme.gap
                Accessible.ignored: true
            }
        }
    }
}
