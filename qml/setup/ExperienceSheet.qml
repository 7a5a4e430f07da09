pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The one question before a player's first game of a kind. Every answer starts it.
Sheet {
    id: sheet

    signal accepted
    signal courseWanted(string gameId)

    function start(background: int): void {
        App.setup.answer(background);
        close();
        accepted();
    }

    title: qsTr("Have you played %1?").arg(App.setup.gameName)

    component Answer: ActionButton {
        required property int experience

        objectName: `experience/${experience}`
        fill: Theme.control
        Layout.fillWidth: true
        onClicked: sheet.start(experience)
    }

    Paragraph {
        text: qsTr("This picks your first opponent. After that, it follows your results.")
        small: true
    }

    ActionButton {
        objectName: "experience/learn"
        text: qsTr("No, teach me")
        iconPath: Icons.hint
        primary: true
        Layout.fillWidth: true
        onClicked: {
            App.setup.answer(SetupController.Newcomer);
            sheet.close();
            sheet.courseWanted(App.setup.gameId);
        }
    }

    Answer {
        experience: SetupController.Newcomer
        text: qsTr("No, but let me play")
    }

    Answer {
        experience: SetupController.HasPlayed
        text: qsTr("Yes, I have played")
    }

    Answer {
        experience: SetupController.Strong
        text: qsTr("Yes, and I am strong")
    }

    Answer {
        objectName: "experience/skip"
        experience: SetupController.HasPlayed
        text: qsTr("Skip and play")
        fill: "transparent"
    }
}
