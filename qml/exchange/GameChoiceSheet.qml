import QtQuick
import Kansosen

// Asks which game a text is of, when its moves are legal in several.
Sheet {
    id: sheet

    property string file
    property list<string> names

    title: qsTr("Which game is this?")

    Paragraph {
        text: sheet.file ? qsTr("%1 can be read as more than one game.").arg(sheet.file)
                         : qsTr("What you pasted can be read as more than one game.")
    }

    ChoiceChips {
        objectName: "whichGame"
        labels: sheet.names
        current: -1
        columns: 1
        onChosen: index => {
            sheet.close();
            App.importer.readAs(index);
        }
    }
}
