import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T

// A question or form over the page: at the foot of a phone, and centred on anything wider.
Popup {
    id: sheet

    default property alias rows: body.rows
    property alias actions: actionRow.data
    property string title
    property Item firstFocus: contentItem
    readonly property bool docked: parent ? parent.width < 520 : false
    readonly property real roomWidth: parent ? parent.width : 0
    readonly property real roomHeight: parent ? parent.height : 0

    // Unlike the overlay, this keeps clear of a phone's bars and cut-outs.
    parent: T.ApplicationWindow.contentItem
    x: Math.round((roomWidth - width) / 2)
    y: docked ? roomHeight - height - Theme.gap : Math.round((roomHeight - height) / 2)
    // A phone on its side has only width to give.
    width: docked ? roomWidth - 2 * Theme.gap : roomHeight < 480 ? Math.min(680, roomWidth - 2 * Theme.gap) : 480
    height: Math.min(implicitHeight, roomHeight - 2 * Theme.gap)
    padding: 0
    modal: true
    focus: true
    onAboutToShow: firstFocus.forceActiveFocus()

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }

    enter: Transition {
        NumberAnimation {
            property: "opacity"
            from: 0
            to: 1
            duration: Theme.quick
        }
    }

    background: Rectangle {
        color: Theme.surface
        radius: Theme.radius + 4
    }

    contentItem: ColumnLayout {
        spacing: 0
        Keys.onPressed: event => event.accepted = body.pressKey(event.key)
        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title

        Shortcut {
            sequence: "Back"
            enabled: sheet.visible
            autoRepeat: false
            onActivated: sheet.close()
        }

        RowLayout {
            Layout.leftMargin: Theme.padding
            Layout.margins: 4

            Heading {
                text: sheet.title
                Layout.fillWidth: true
            }

            IconButton {
                objectName: "closeSheet"
                text: qsTr("Close")
                iconPath: Icons.close
                ink: Theme.dimText
                onClicked: sheet.close()
            }
        }

        Scroller {
            id: body

            sideMargin: Theme.padding
            maximumWidth: width
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.bottomMargin: Theme.padding
        }

        RowLayout {
            id: actionRow

            visible: children.length > 0
            spacing: Theme.gap
            Layout.margins: Theme.padding
            Layout.topMargin: 0
        }
    }
}
