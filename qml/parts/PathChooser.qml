import QtQuick

// Asks for a file or a folder. The dialogs' large module is loaded only when one is wanted.
Loader {
    id: chooser

    property string title
    property bool wantsFolder: false
    // If this is set, it asks where to save a file of that kind.
    property string suffixToSave

    signal chosen(url path)

    function choose(): void {
        source = "";
        setSource("PathDialogs.qml", { chooser: chooser });
    }
}
