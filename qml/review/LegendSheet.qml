import QtQuick
import Kansosen

// Says what the graph and the marks on the board mean.
Sheet {
    id: sheet

    title: qsTr("How to read a review")

    actions: SheetButton {
        objectName: "legend/done"
        text: qsTr("Got it")
        primary: true
        onClicked: sheet.close()
    }

    SectionTitle {
        text: qsTr("The graph")
    }

    Paragraph {
        text: qsTr("The higher the line, the better your chances of winning. It is thick where the result is proved. Red triangles are your mistakes, and grey ones are your opponent's.")
    }

    SectionTitle {
        text: qsTr("The board")
    }

    Paragraph {
        text: qsTr("A gold ring or arrow marks a best move. A frame marks the move that was played, and is red if it was a poor one.")
    }

    Paragraph {
        text: qsTr("The numbers are forecasts, and not the score now. +4 means that the move should win by 4 if both sides then play well, and 62% is its chance of winning. A filled number is proved.")
    }
}
