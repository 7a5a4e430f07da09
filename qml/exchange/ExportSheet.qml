import QtQuick
import QtQuick.Layouts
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
        columns: sheet.docked ? 2 : sheet.width > 600 ? 4 : 3
        onChosen: index => App.exporter.format = index
    }

    ChoiceChips {
        objectName: "extent"
        visible: App.exporter.hasTwoLines
        labels: [qsTr("Whole game"), qsTr("Up to here")]
        current: App.exporter.takesWholeGame ? 0 : 1
        Layout.topMargin: Theme.gap
        onChosen: index => App.exporter.takesWholeGame = index === 0
    }

    Paragraph {
        text: App.exporter.formatNote
        small: true
    }
}
