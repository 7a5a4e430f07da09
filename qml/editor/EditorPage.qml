pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Sets up any position, to analyse or play from.
BoardPage {
    id: page

    readonly property EditorController editor: App.editor
    readonly property bool spacious: wide && roomy
    // On a small phone they would cost the board too much.
    readonly property bool commandsInMenu: !wide && !roomy
    readonly property real messageHeight: Theme.scaled(roomy ? 64 : Theme.touch)

    objectName: "editorPage"
    title: qsTr("Edit position")
    boardModel: editor.board
    panelReserve: messageHeight + 2 * Theme.gap + tools.Layout.maximumHeight
    Keys.onPressed: event => {
        event.accepted = true;
        if (event.matches(StandardKey.Undo)) {
            editor.undo();
        } else if (event.matches(StandardKey.Redo)) {
            editor.redo();
        } else if (event.key >= Qt.Key_1 && event.key <= Qt.Key_9) {
            editor.pickUpBrush(event.key - Qt.Key_1);
        } else {
            event.accepted = false;
        }
    }

    headerButtons: IconButton {
        objectName: "menu"
        visible: page.commandsInMenu && page.editor.commands.count > 0
        text: qsTr("Menu")
        iconPath: Icons.more
        onClicked: menu.open()

        ButtonKey {
            sequences: ["F10", "Menu"]
        }

        Sheet {
            id: menu

            title: qsTr("The whole board")

            EditorCommands {
                fill: Theme.control
                onUsed: menu.close()
            }
        }
    }

    actions: [
        BarButton {
            objectName: "undo"
            enabled: page.editor.canUndo
            text: qsTr("Undo")
            iconPath: Icons.undo
            onClicked: page.editor.undo()
        },
        BarButton {
            objectName: "redo"
            enabled: page.editor.canRedo
            text: qsTr("Redo")
            iconPath: Icons.redo
            onClicked: page.editor.redo()
        },
        BarButton {
            objectName: "analysePosition"
            enabled: page.editor.isReady
            text: qsTr("Analyse")
            iconPath: Icons.review
            primary: true
            onClicked: page.editor.analyse()
        },
        BarButton {
            objectName: "playPosition"
            enabled: page.editor.isReady
            text: qsTr("Play")
            iconPath: Icons.play
            primary: true
            onClicked: if (page.editor.preparePlay()) players.open()

            SetupSheet {
                id: players

                setup: page.editor.setup
                onAccepted: setup.start()
            }
        }
    ]

    MessageCard {
        objectName: "message"
        text: page.editor.message
        note: page.editor.note
        ink: page.editor.isWrong ? Theme.bad : Theme.text
        borderColor: page.editor.isWrong ? Qt.alpha(Theme.bad, 0.5) : "transparent"
        Layout.maximumHeight: page.messageHeight

        Spoken {
            text: page.editor.message
        }
    }

    Item {
        visible: !page.spacious
        Layout.fillHeight: true
    }

    Scroller {
        id: tools

        objectName: "tools"
        sideMargin: 0
        maximumWidth: width
        interactive: contentHeight > height
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.maximumHeight: page.wide ? contentHeight : Math.min(contentHeight, page.height / 3)

        SectionTitle {
            visible: page.spacious && turn.visible
            text: qsTr("Side to move")
        }

        ChoiceChips {
            id: turn

            objectName: "turn"
            labels: Array.from(page.editor.turnLabels)
            current: page.editor.turn
            fill: Theme.surface
            onChosen: index => page.editor.setTurn(index)
        }

        SectionTitle {
            visible: page.spacious && commands.visible
            text: qsTr("The whole board")
        }

        EditorCommands {
            id: commands

            visible: !page.commandsInMenu && page.editor.commands.count > 0
        }

        SectionTitle {
            visible: page.spacious
            text: qsTr("Pick a tool, then use it on the board")
        }

        Tiles {
            model: page.editor.brushes
            columns: Math.max(1, Math.min(4, page.editor.brushes.count))
            spacing: 6

            BrushButton {
                height: page.roomy ? 72 : Theme.barHeight
            }
        }
    }

    Item {
        visible: page.spacious
        Layout.fillHeight: true

        NumberSheet {
            id: numberSheet
        }

        Connections {
            target: page.editor

            function onAsked(): void {
                numberSheet.ask();
            }
        }
    }
}
