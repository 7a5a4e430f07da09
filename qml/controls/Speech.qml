pragma Singleton

import QtQuick

// Carries sentences for a screen reader from any page to the window's Announcer.
QtObject {
    signal said(string sentence)

    function say(sentence: string): void {
        if (sentence) {
            said(sentence);
        }
    }
}
