import QtQuick
import Kansosen

// The app's sound effects. Qt Multimedia loads when the first is wanted, and the app plays on
// without it or without an audio device.
Loader {
    id: sounds

    // One of the files in this folder, without its extension.
    signal wanted(string name)

    function prepare(): void {
        if (App.settings.volume > 0 && status === Loader.Null) {
            setSource("SoundBank.qml", { sounds: sounds });
        }
    }

    function play(name: string): void {
        if (App.settings.volume > 0) {
            prepare();
            wanted(name);
        }
    }
}
