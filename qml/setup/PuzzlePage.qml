import QtQuick
import QtQuick.Layouts
import Kansosen

// The start of a game in which choosing a side is half the puzzle.
BoardPage {
    id: page

    readonly property SetupController setup: App.setup
    readonly property bool againstAi: setup.mode === SetupController.AgainstAi

    signal setupWanted

    function start(side: int): void {
        setup.side = side;
        setup.start();
    }

    objectName: "puzzlePage"
    title: setup.gameName
    boardModel: setup.board
    panelReserve: 2 * (Theme.touch + Theme.gap)

    headerButtons: IconButton {
        objectName: "howToPlay"
        text: qsTr("How to play")
        iconPath: Icons.book
        onClicked: rules.open()

        RulesSheet {
            id: rules

            text: page.setup.rules
        }
    }

    above: [
        Heading {
            text: page.againstAi ? qsTr("Do you want to go first or second?") : qsTr("Play this board?")
            horizontalAlignment: page.wide ? Text.AlignLeft : Text.AlignHCenter
            Layout.fillWidth: true
        },
        Caption {
            text: page.setup.summary
            horizontalAlignment: page.wide ? Text.AlignLeft : Text.AlignHCenter
            wrapMode: Text.Wrap
            maximumLineCount: 3
            bottomPadding: Theme.gap
            Layout.fillWidth: true
        }
    ]

    actions: [
        BarButton {
            objectName: "goFirst"
            text: page.againstAi ? qsTr("I go first") : qsTr("Start")
            primary: true
            onClicked: page.start(SetupController.First)
        },
        BarButton {
            objectName: "goSecond"
            visible: page.againstAi
            text: qsTr("I go second")
            primary: true
            onClicked: page.start(SetupController.Second)
        }
    ]

    Item {
        Layout.fillHeight: true
    }

    ActionButton {
        readonly property string players: [page.setup.opponent.description, qsTr("Two people"), qsTr("Two computers")][page.setup.mode]

        objectName: "puzzleOptions"
        text: page.setup.variantName ? `${page.setup.variantName} · ${players}` : players
        iconPath: Icons.sliders
        Layout.fillWidth: true
        onClicked: page.setupWanted()
    }

    RowLayout {
        spacing: Theme.gap
        Layout.fillHeight: false

        SheetButton {
            objectName: "newBoard"
            text: qsTr("New board")
            iconPath: Icons.again
            fill: Theme.surface
            onClicked: page.setup.deal()
        }

        SheetButton {
            objectName: "typeBoard"
            visible: page.setup.startHelp !== ""
            text: qsTr("Type a board")
            iconPath: Icons.pencil
            fill: Theme.surface
            onClicked: typedStart.open()

            TypedStartSheet {
                id: typedStart
            }
        }
    }
}
