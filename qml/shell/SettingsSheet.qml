import QtQuick
import QtQuick.Layouts
import Kansosen

Sheet {
    id: sheet

    signal soundWanted
    signal keysWanted

    title: qsTr("Settings")

    SectionTitle {
        text: qsTr("Theme")
    }

    ChoiceChips {
        objectName: "theme"
        labels: Array.of(qsTr("Dark"), qsTr("Light"), qsTr("System")).slice(0, App.settings.canFollowSystem ? 3 : 2)
        mostColumns: 3
        current: App.settings.followsSystem ? 2 : App.settings.dark ? 0 : 1
        onChosen: index => {
            if (index === 2) {
                App.settings.followSystem();
            } else {
                App.settings.dark = index === 0;
            }
        }
    }

    SectionTitle {
        text: qsTr("Text size")
    }

    ChoiceChips {
        objectName: "textSize"
        labels: [qsTr("Normal"), qsTr("Large"), qsTr("Largest")]
        mostColumns: 3
        current: App.settings.textSize
        onChosen: index => App.settings.textSize = index
    }

    Toggle {
        objectName: "legalMoves"
        text: qsTr("Mark the legal moves")
        active: App.settings.legalMoves
        Layout.fillWidth: true
        onClicked: App.settings.legalMoves = !active
    }

    Toggle {
        objectName: "coach"
        text: qsTr("Coach: offer a take-back after a blunder")
        active: App.settings.coach
        Layout.fillWidth: true
        onClicked: App.settings.coach = !active
    }

    Toggle {
        objectName: "animations"
        text: qsTr("Animations")
        active: App.settings.animations
        Layout.fillWidth: true
        onClicked: App.settings.animations = !active
    }

    RowLayout {
        spacing: Theme.padding

        PlainText {
            text: volume.value > 0 ? qsTr("Sound") : qsTr("Sound off")
            Layout.minimumWidth: Theme.scaled(80)
        }

        StepSlider {
            id: volume

            objectName: "volume"
            to: 100
            stepSize: 10
            value: App.settings.volume
            Layout.fillWidth: true
            Accessible.name: qsTr("Volume")
            onMoved: {
                App.settings.volume = Math.round(value);
                sheet.soundWanted();
            }
        }
    }

    SectionTitle {
        text: qsTr("Language")
    }

    ChoiceChips {
        objectName: "language"
        labels: Array.from(App.settings.languageNames)
        mostColumns: 3
        current: App.settings.language
        onChosen: index => App.settings.language = index
    }

    Paragraph {
        objectName: "languageNote"
        text: App.settings.languageNote
        small: true
    }

    MenuEntry {
        objectName: "backup"
        text: qsTr("Backup and restore")
        iconPath: Icons.save
        onClicked: {
            sheet.close();
            App.backup.browse();
        }
    }

    MenuEntry {
        objectName: "keys"
        text: qsTr("Keyboard shortcuts")
        iconPath: Icons.keyboard
        onClicked: {
            sheet.close();
            sheet.keysWanted();
        }
    }

    PrivacyEntry {}

    Caption {
        text: qsTr("Kansosen %1. Your games and the log are in %2").arg(App.version).arg(App.dataFolder)
        topPadding: Theme.gap
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
