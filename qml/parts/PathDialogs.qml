import QtQuick
import QtQuick.Dialogs

// Opens as soon as a PathChooser loads it.
Item {
    id: dialogs

    required property PathChooser chooser

    Component.onCompleted: chooser.wantsFolder ? folderDialog.open() : fileDialog.open()

    FileDialog {
        id: fileDialog

        title: dialogs.chooser.title
        fileMode: dialogs.chooser.suffixToSave ? FileDialog.SaveFile : FileDialog.OpenFile
        defaultSuffix: dialogs.chooser.suffixToSave
        onAccepted: dialogs.chooser.chosen(selectedFile)
    }

    FolderDialog {
        id: folderDialog

        title: dialogs.chooser.title
        onAccepted: dialogs.chooser.chosen(selectedFolder)
    }
}
