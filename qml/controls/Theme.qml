pragma Singleton

import QtQuick
import Kansosen

// Every colour, distance and type size. Distances are in device-independent pixels.
QtObject {
    readonly property bool dark: App.settings.dark

    readonly property color background: dark ? "#14171c" : "#f1f0ec"
    readonly property color surface: dark ? "#20252d" : "#ffffff"
    readonly property color control: dark ? "#2f3642" : "#e6e4de"
    readonly property color outline: dark ? "#3b4452" : "#cfccc3"
    readonly property color scrim: dark ? "#b0000000" : "#70201c14"
    readonly property color text: dark ? "#eef1f5" : "#1c2026"
    readonly property color dimText: dark ? "#a9b3c1" : "#535b68"
    readonly property color accent: "#f2b84b"
    readonly property color textOnAccent: "#1d1605"
    readonly property color accentText: dark ? accent : "#805300"
    readonly property color good: dark ? "#5ecb94" : "#17754a"
    readonly property color bad: dark ? "#f4766f" : "#bf342c"

    readonly property int gap: 8
    readonly property int margin: 12
    readonly property int padding: 16
    readonly property int radius: 16
    readonly property int touch: 48
    readonly property int barHeight: 56
    readonly property int readingWidth: 560
    readonly property int pageWidth: 1040

    readonly property real textScale: App.settings.textScale
    readonly property bool largeText: textScale > 1.1
    // What a line may shrink to where it cannot wrap.
    readonly property int leastType: 11
    readonly property int tinyType: scaled(12)
    readonly property int smallType: scaled(13)
    readonly property int bodyType: scaled(15)
    readonly property int headingType: scaled(17)
    readonly property int titleType: scaled(20)
    readonly property int scoreType: 28

    // In ms, and 0 when motion is turned off.
    readonly property int quick: App.settings.animations ? 140 : 0
    readonly property int slow: App.settings.animations ? 300 : 0

    // A distance that must grow with the text.
    function scaled(length: real): int {
        return Math.round(length * textScale);
    }
}
