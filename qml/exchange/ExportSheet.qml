import QtQuick
import QtQuick.Layouts
import Kansosen

// Copies, saves or shares the game on screen in the format that is chosen.
Sheet {
    id: sheet

    title: App.exporter.canShare ? qsTr("Share or save") : qsTr("Copy or save")

    component Way: SheetButton {
        stacked: App.exporter.canShare
        implicitHeight: stacked ? Theme.barHeight : Theme.touch
    }

    actions: [
        Way {
            objectName: "copyAs"
            visible: !App.isMobile || App.exporter.suffix !== "png" // Qt copies no picture on Android.
            text: qsTr("Copy")
            iconPath: Icons.copy
            onClicked: {
                sheet.close();
                App.exporter.copy();
            }
        },
        Way {
            objectName: "saveAs"
            text: qsTr("Save")
            iconPath: Icons.save
            primary: !App.exporter.canShare
            onClicked: {
                sheet.close();
                App.exporter.save();
            }
        },
        Way {
            objectName: "shareAs"
            visible: App.exporter.canShare
            text: qsTr("Share")
            iconPath: Icons.share
            primary: true
            onClicked: {
                sheet.close();
                App.exporter.share();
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
