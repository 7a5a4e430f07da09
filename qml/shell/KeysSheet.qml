pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Lists the keyboard's shortcuts.
Sheet {
    title: qsTr("Keyboard shortcuts")

    // Its model's rows are a meaning and its keys.
    component KeyRow: RowLayout {
        id: row

        required property var modelData

        spacing: Theme.gap

        Paragraph {
            text: row.modelData[0]
            Layout.leftMargin: 4
        }

        Badge {
            text: Qt.platform.os === "osx" ? row.modelData[1].replace("Ctrl+", "⌘") : row.modelData[1]
            tint: Theme.accentText
        }
    }

    SectionTitle {
        text: qsTr("Playing")
    }

    Tiles {
        model: [[qsTr("Move the cursor on the board"), "← ↑ → ↓"], [qsTr("Play at the cursor"), "Enter"],
            [qsTr("Take back"), "Ctrl+Z"], [qsTr("Hint"), "H"], [qsTr("Pass"), "P"], [qsTr("Review"), "R"],
            [qsTr("How to play"), "F2"], [qsTr("Menu"), "F10"]]

        KeyRow {}
    }

    SectionTitle {
        text: qsTr("Review and practice")
    }

    Tiles {
        model: [[qsTr("Previous or next move"), "← →"], [qsTr("Start or end of the game"), "Home / End"],
            [qsTr("Next mistake"), "N"], [qsTr("Show the cursor, to try a move"), "↑ ↓"], [qsTr("Hide the cursor"), "Esc"],
            [qsTr("Another variation"), "Shift+↑ ↓"], [qsTr("Go deeper, or stop"), "A"],
            [qsTr("Copy the moves"), "Ctrl+C"], [qsTr("Save the game"), "Ctrl+S"]]

        KeyRow {}
    }

    SectionTitle {
        text: qsTr("The board and graph in review")
    }

    Tiles {
        model: [[qsTr("Move numbers"), "M"], [qsTr("Turn right or left"), "T / Shift+T"],
            [qsTr("Mirror across or down"), "F / Shift+F"], [qsTr("Flip on either diagonal"), "D / Shift+D"],
            [qsTr("Undo all turns and flips"), "U"], [qsTr("Normalise the game"), "Shift+N"], [qsTr("Margin or chances"), "G"]]

        KeyRow {}
    }

    SectionTitle {
        text: qsTr("Editing a position")
    }

    Tiles {
        model: [[qsTr("Pick a tool"), "1 – 9"], [qsTr("Undo"), "Ctrl+Z"], [qsTr("Redo"), "Ctrl+Shift+Z"]]

        KeyRow {}
    }

    SectionTitle {
        text: qsTr("Anywhere")
    }

    Tiles {
        model: [[qsTr("Next control"), "Tab"], [qsTr("Go back, or close"), "Esc"], [qsTr("New game"), "Ctrl+N"],
            [qsTr("Open a file"), "Ctrl+O"], [qsTr("Paste a game"), "Ctrl+V"], [qsTr("Tabs of the home page"), "Ctrl+1 – 3"],
            [qsTr("Larger or smaller text"), "Ctrl++ / −"], [qsTr("Settings"), "Ctrl+,"], [qsTr("This list"), "F1"],
            [qsTr("Find a game, among many"), "Ctrl+F"], [qsTr("Quit"), "Ctrl+Q"]]

        KeyRow {}
    }
}
