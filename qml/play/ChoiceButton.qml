import QtQuick
import QtQuick.Layouts
import Kansosen.Board

// One of the choices that a move offers, with its piece and its value if it has them.
Pressable {
    id: button

    required property BoardModel board
    required property int index
    // One of BoardModel.choices. A button outlives its choice for a moment.
    readonly property var choice: board.choices[index] ?? ({})
    // The words then need all of its width.
    readonly property bool narrow: width < 128
    property color fill: Theme.control

    objectName: `choice${index}`
    text: choice.label ?? ""
    horizontalPadding: narrow ? 4 : Theme.gap
    implicitHeight: Theme.barHeight
    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Accessible.name: choice.description ?? ""
    onClicked: board.tap(choice.target)

    background: ButtonFace {
        button: button
        fill: Qt.tint(button.fill, Qt.alpha(Theme.accent, button.choice.isBest ? 0.14 : 0))
        borderColor: button.choice.isBest ? Theme.accentText : button.choice.isMistaken ? Theme.bad : "transparent"
    }

    contentItem: RowLayout {
        spacing: 4

        ChoiceIcon {
            visible: button.choice.hasPiece === true && !button.narrow
            model: button.board
            choice: button.index
            dark: Theme.dark
            Layout.preferredWidth: 44
            Layout.preferredHeight: 44
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            PlainText {
                width: parent.width
                height: value.visible ? value.y : parent.height
                text: button.text
                font.pixelSize: button.narrow ? Theme.smallType : Theme.bodyType
                lineHeight: button.narrow ? 0.85 : 1
                font.weight: Font.DemiBold
                fontSizeMode: Text.Fit
                horizontalAlignment: Text.AlignHCenter
                wrapMode: Text.WordWrap
                Accessible.ignored: true
            }

            Badge {
                id: value

                objectName: `${button.objectName}/value`
                x: Math.round((parent.width - width) / 2)
                y: parent.height - height - 3
                visible: text !== ""
                text: button.choice.value ?? ""
                filled: button.choice.isProved === true
                tint: button.choice.isBest ? Theme.accentText : Theme.dimText
                Accessible.ignored: true
            }
        }
    }
}
