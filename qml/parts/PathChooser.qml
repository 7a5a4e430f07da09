import QtQuick

// Asks for a file or a folder. The dialogs' large module is loaded only when one is wanted.
Loader {
    id: chooser

    property string title
    property bool wantsFolder: false

    signal chosen(url path)

    function choose(): void {
        source = "";
        setSource("PathDialogs.qml", { chooser: chooser });
    }
}
