import QtQuick
import QtQuick.Layouts
import Kansosen

// The choices for a new game, which `setup` has been prepared for.
Sheet {
    id: sheet

    property SetupController setup: App.setup

    signal accepted

    title: setup.gameName
    firstFocus: start
    onAboutToHide: setup.remember()

    actions: [
        SheetButton {
            objectName: "howToPlay"
            text: qsTr("How to play")
            iconPath: Theme.largeText ? "" : Icons.book
            onClicked: rules.open()

            RulesSheet {
                id: rules

                text: sheet.setup.rules
            }
        },
        SheetButton {
            id: start

            objectName: "startGame"
            text: sheet.setup.isPuzzle ? qsTr("See the board") : qsTr("Play")
            iconPath: Theme.largeText ? "" : Icons.play
            primary: true
            onClicked: {
                forceActiveFocus(); // Commits a field that is being edited.
                sheet.close();
                sheet.accepted();
            }
        }
    ]

    MenuEntry {
        objectName: "learn"
        visible: !sheet.setup.isEdited
        text: qsTr("Learn on the board")
        iconPath: Icons.hint
        onClicked: {
            sheet.close();
            App.course.open(sheet.setup.gameId);
        }
    }

    ChoiceChips {
        objectName: "mode"
        labels: [qsTr("Just me"), qsTr("Two people"), qsTr("Watch")]
        current: sheet.setup.mode
        onChosen: index => sheet.setup.mode = index
    }

    AiPicker {
        objectName: "rival"
        visible: sheet.setup.mode === SetupController.TwoAis
        title: sheet.setup.seatNames[0]
        choice: sheet.setup.rival
    }

    AiPicker {
        objectName: "opponent"
        visible: sheet.setup.mode !== SetupController.TwoPeople
        title: sheet.setup.mode === SetupController.TwoAis ? sheet.setup.seatNames[1] : qsTr("Opponent")
        choice: sheet.setup.opponent
        offersMatch: sheet.setup.mode === SetupController.AgainstAi && choice.canMatch
    }

    SectionTitle {
        visible: side.visible
        text: qsTr("Your side (%1 moves first)").arg(sheet.setup.seatNames[sheet.setup.firstSeat])
        Layout.fillWidth: true
    }

    ChoiceChips {
        id: side

        objectName: "side"
        visible: sheet.setup.mode === SetupController.AgainstAi && !sheet.setup.isPuzzle
        labels: [sheet.setup.seatNames[0], sheet.setup.seatNames[1], qsTr("Either")]
        current: sheet.setup.side
        onChosen: index => sheet.setup.side = index
    }

    LinePicker {
        setup: sheet.setup
    }

    ClockPicker {
        visible: sheet.setup.mode !== SetupController.TwoAis
        choice: sheet.setup.clock
    }

    OptionFields {
        visible: !sheet.setup.isEdited && form.fields.count > 0
        form: sheet.setup.options
    }

    EditorEntry {
        visible: board.isEditable && !sheet.setup.isEdited
        text: qsTr("Set up a position")
        owner: sheet
        board: sheet.setup.board
    }

    MenuEntry {
        visible: sheet.setup.startHelp !== "" && !sheet.setup.isPuzzle && !sheet.setup.isEdited
        text: qsTr("Type a start position")
        iconPath: Icons.pencil
        onClicked: typedStart.open()

        TypedStartSheet {
            id: typedStart

            onAccepted: {
                sheet.close();
                sheet.accepted();
            }
        }
    }
}
