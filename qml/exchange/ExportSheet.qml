import QtQuick
import Kansosen

// Copies or saves the game on screen in the format that is chosen.
Sheet {
    id: sheet

    title: qsTr("Copy or save")

    actions: [
        SheetButton {
            objectName: "copyAs"
            visible: !App.isMobile || App.exporter.suffix !== "png" // Qt copies no picture on Android.
            text: qsTr("Copy")
            iconPath: Icons.copy
            onClicked: {
                sheet.close();
                App.exporter.copy();
            }
        },
        SheetButton {
            objectName: "saveAs"
            text: qsTr("Save")
            iconPath: Icons.save
            primary: true
            onClicked: {
                sheet.close();
                App.exporter.save();
            }
        }
    ]

    ChoiceChips {
        objectName: "format"
        labels: Array.from(App.exporter.formatNames)
        current: App.exporter.format
        columns: sheet.docked ? 2 : 3
        onChosen: index => App.exporter.format = index
    }

    Paragraph {
        text: App.exporter.formatNote
        small: true
    }
}
