import QtQuick
import QtQuick.Layouts
import Kansosen

// What the review page offers less often, and the moves where there is no room beside the board.
Sheet {
    id: menu

    required property ReviewController review
    property bool studies: false

    signal studyToggled
    signal depthWanted
    signal replayWanted
    signal sideWanted
    signal legendWanted
    signal settingsWanted

    title: qsTr("Review")

    MenuEntry {
        objectName: "menu/study"
        text: menu.studies ? qsTr("Simple review") : qsTr("Study board")
        iconPath: Icons.sliders
        onClicked: {
            menu.close();
            menu.studyToggled();
        }
    }

    MenuEntry {
        objectName: "menu/moves"
        visible: !menu.studies
        text: qsTr("Moves and variations")
        iconPath: Icons.branch
        onClicked: {
            menu.close();
            moves.open();
        }

        Sheet {
            id: moves

            title: qsTr("Moves and variations")

            MoveList {
                display: menu.review.display
                selectable: true
                padding: 0
                Layout.preferredHeight: Math.min(5.5, Math.max(1, Math.ceil(menu.review.length / columns))) * Theme.touch
                onChosen: ply => {
                    moves.close();
                    menu.review.goTo(ply - 1);
                }
            }

            VariationList {
                review: menu.review
                onChosen: moves.close()
            }

            Caption {
                visible: menu.review.variations.count === 0
                text: qsTr("Play any move on the board, and it is kept here as a variation.")
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }
        }
    }

    MenuEntry {
        objectName: "menu/boardTools"
        text: qsTr("Turn or number the board")
        iconPath: Icons.number
        onClicked: {
            menu.close();
            boardTools.open();
        }

        BoardToolsSheet {
            id: boardTools
        }
    }

    NoteEntry {
        owner: menu
    }

    MenuEntry {
        objectName: "menu/side"
        visible: menu.review.heading.hasMoves
        text: qsTr("Players and your side")
        iconPath: Icons.people
        onClicked: {
            menu.close();
            menu.sideWanted();
        }
    }

    MenuEntry {
        objectName: "menu/gradeFromHere"
        visible: menu.review.canGradeFromHere
        text: qsTr("Grade only from this move on")
        iconPath: Icons.flag
        onClicked: {
            menu.close();
            menu.review.gradeFromHere();
        }
    }

    MenuEntry {
        objectName: "menu/lookDeeper"
        visible: menu.review.canPlayOn && menu.review.isAnalysed
        text: qsTr("Look deeper at this position")
        iconPath: Icons.review
        onClicked: {
            menu.close();
            menu.depthWanted();
        }
    }

    MenuEntry {
        objectName: "menu/playOn"
        visible: menu.review.canPlayOn
        text: qsTr("Play from here")
        iconPath: Icons.play
        onClicked: {
            menu.close();
            menu.review.playOn();
        }
    }

    RepertoireEntry {
        owner: menu
        seatNames: Array.from(menu.review.display.seatNames)
    }

    EditorEntry {
        owner: menu
        board: menu.review.display.board
    }

    MenuEntry {
        objectName: "menu/replay"
        text: qsTr("Rematch")
        iconPath: Icons.again
        onClicked: {
            menu.close();
            menu.replayWanted();
        }
    }

    ExchangeEntries {
        onChosen: menu.close()
    }

    MenuEntry {
        objectName: "menu/legend"
        text: qsTr("How to read a review")
        iconPath: Icons.book
        onClicked: {
            menu.close();
            menu.legendWanted();
        }
    }

    MenuEntry {
        objectName: "menu/settings"
        text: qsTr("Settings")
        iconPath: Icons.gear
        onClicked: {
            menu.close();
            menu.settingsWanted();
        }
    }
}
