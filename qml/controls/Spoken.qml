import QtQuick

// Has its text read out once that has settled, so that a search's running estimates are not.
Timer {
    property string text

    interval: 300
    onTextChanged: restart()
    onTriggered: Speech.say(text)
}
