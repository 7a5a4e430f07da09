import QtQuick

// Makes its sheet when that is first shown, which keeps it out of the app's start. Qt 6.4's Loader
// cannot make bound components.
Item {
    property Component sourceComponent
    property Sheet sheet

    function show(): void {
        if (!sheet) {
            sheet = sourceComponent.createObject(this) as Sheet;
        }
        sheet.open();
    }

    visible: false
}
