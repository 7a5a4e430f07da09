pragma ComponentBehavior: Bound

import QtQuick
import QtMultimedia
import Kansosen

Repeater {
    id: bank

    required property Sounds sounds

    model: ["move", "pass", "back", "win", "lose"]

    Item {
        id: entry

        required property string modelData

        SoundEffect {
            id: effect

            source: `qrc:/qt/qml/Kansosen/${entry.modelData}.wav`
            // Squared, so that the slider's steps sound about equal.
            volume: Math.pow(App.settings.volume / 100, 2)
        }

        Connections {
            target: bank.sounds

            function onWanted(name: string): void {
                if (name === entry.modelData) {
                    effect.play();
                }
            }
        }
    }
}
