import QtQuick
import Kansosen
import "../harness"

AppCase {
    name: "Sounds"

    function test_sounds_load_without_an_audio_device() {
        if (Qt.createComponent("qrc:/qt/qml/Kansosen/SoundBank.qml").errorString().includes(noMultimedia)) {
            skip("Qt Multimedia is not installed");
        }
        continueSaved("othello", ";", "", "");
        playMoves("f5");
        compare(find("sounds").status, Loader.Ready);
    }
}
