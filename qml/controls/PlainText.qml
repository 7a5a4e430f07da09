import QtQuick

// All of the app's text. It never reads markup, whatever a plugin or a file says.
Text {
    textFormat: Text.PlainText
    color: Theme.text
    font.pixelSize: Theme.bodyType
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
