import QtQuick

// Asks for a file or a folder. The dialogs' large module is loaded only when one is wanted.
Loader {
    id: chooser

    property string title
    property bool wantsFolder: false
    property bool wantsSeveral: false
    // If this is set, it asks where to save a file of that kind.
    property string suffixToSave
    property string suggestedName // Without the suffix.
    property string lastFolder // A URL, where the next dialog starts.

    signal chosen(url path)
    signal severalChosen(var paths) // URLs. Qt 6.4 has no list types for signals.

    function choose(): void {
        source = "";
        setSource("PathDialogs.qml", { chooser: chooser });
    }
}
