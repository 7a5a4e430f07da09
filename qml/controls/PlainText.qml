import QtQuick

// All of the app's text. It never reads markup, whatever a plugin or a file says.
Text {
    // Large text wraps, unless its place has room for only one line. Then it shrinks to fit.
    property bool oneLine: false
    readonly property bool wraps: Theme.largeText && !oneLine

    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.bodyType
    fontSizeMode: oneLine ? Text.HorizontalFit : Text.FixedSize
    minimumPixelSize: Theme.leastType
    wrapMode: wraps ? Text.Wrap : Text.NoWrap
    // Text that may be elided does not always ask its layout for the height of its new lines.
    elide: wraps && maximumLineCount > 100 ? Text.ElideNone : Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
