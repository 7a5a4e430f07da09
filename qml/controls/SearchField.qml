import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// Narrows a list as the player types.
TextField {
    id: field

    signal cleared

    objectName: "search"
    placeholderTextColor: Theme.dimText
    color: Theme.text
    font.pixelSize: Theme.bodyType
    leftPadding: Theme.margin
    rightPadding: Theme.touch
    maximumLength: 200
    selectByMouse: true
    inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
    Layout.fillWidth: true
    Accessible.role: Accessible.EditableText

    background: InputFace {
        focused: field.activeFocus
    }

    IconButton {
        objectName: "clearSearch"
        anchors.right: parent.right
        visible: field.text !== ""
        text: qsTr("Clear the search")
        iconPath: Icons.close
        ink: Theme.dimText
        onClicked: field.cleared()
    }
}
