import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import QtQuick.Templates as T
import Kansosen

// Opens as soon as a PathChooser loads it.
Item {
    id: dialogs

    required property PathChooser chooser
    property T.Dialog popup
    property T.AbstractButton acceptButton
    readonly property string fileName: chooser.suffixToSave ? `${chooser.suggestedName}.${chooser.suffixToSave}` : ""

    // Qt's own dialog is 600 by 400, whatever the window.
    function fit(): void {
        if (popup) {
            popup.width = Qt.binding(() => Math.min(720, dialogs.Window.width - 2 * Theme.gap));
            popup.height = Qt.binding(() => Math.min(640, dialogs.Window.height - 2 * Theme.gap));
            popup.leftPadding = Theme.gap;
            popup.rightPadding = Theme.gap;
            popup.palette.highlightedText = Theme.text;
            popup.font.pixelSize = Theme.bodyType;
            popup.locale = Qt.locale();
            popup.dim = true;
            fitParts(popup.header);
            fitParts(popup.footer);
        }
    }

    // Its path bar is always white, and a filter that we never use squeezes out the file's name.
    function fitParts(parent: var): void {
        for (const part of Array.from(parent?.children ?? [])) {
            if (part instanceof T.DialogButtonBox) {
                part.Layout.column = 0;
                part.Layout.columnSpan = 3;
                part.Layout.fillWidth = true;
                part.alignment = Qt.AlignRight;
                acceptButton = part.standardButton(T.DialogButtonBox.Open);
                Array.from(part.contentChildren).forEach(fitButton);
            } else if (part instanceof T.Container && part.background instanceof Rectangle) {
                part.background.color = Theme.control;
            } else if (part instanceof T.TextField) {
                part.Layout.columnSpan = 2;
                part.Layout.rightMargin = Theme.padding;
                if (fileName) {
                    keepName(part, popup);
                }
            } else if (part instanceof T.ComboBox || part instanceof T.Label && part.Layout.row > 0) {
                part.visible = false;
                part.width = 240; // The files' details take their width from it.
            } else {
                fitParts(part);
            }
        }
    }

    // Its buttons have the colour of what is behind them, and do not know Enter.
    function fitButton(button: var): void {
        const accepts = button === acceptButton;
        button.palette.button = accepts ? Theme.accent : Theme.surface;
        button.palette.buttonText = accepts ? Theme.textOnAccent : Theme.text;
        button.background.radius = Theme.radius;
        button.implicitHeight = Theme.touch;
        button.Keys.returnPressed.connect(() => button.clicked());
        button.Keys.enterPressed.connect(() => button.clicked());
    }

    // Left alone, the field drops its name with each change of folder, Save ignores a name just
    // typed, and newer Qt shows a suggested name only if that file exists.
    function keepName(field: var, dialog: var): void {
        let name = fileName;
        const restore = () => {
            const wanted = name;
            field.clear(); // An assignment would undo Qt 6.4's binding.
            field.insert(0, wanted);
            field.editingFinished();
        };
        field.textEdited.connect(() => {
            name = field.text;
            field.editingFinished();
        });
        field.accepted.connect(() => {
            if (field.text && acceptButton.enabled) {
                acceptButton.clicked();
            }
        });
        dialog.currentFolderChanged.connect(restore);
        restore();
        field.forceActiveFocus();
        field.select(0, chooser.suggestedName.length);
    }

    // Newer Qt would give its own dialog a window, which need not fit a small screen.
    function keepInWindow(dialog: var): void {
        if ("popupType" in dialog) {
            dialog.popupType = 0; // Popup.Item, which Qt 6.4 lacks.
        }
    }

    Component.onCompleted: {
        keepInWindow(chooser.wantsFolder ? folderDialog : fileDialog);
        if (chooser.wantsFolder) {
            folderDialog.open();
        } else {
            if (chooser.lastFolder) {
                fileDialog.currentFolder = chooser.lastFolder;
            }
            // With its suffix, which Android's picker does not add.
            if (fileName) {
                fileDialog.selectedFile = `${fileDialog.currentFolder}/${fileName}`;
            }
            fileDialog.open();
        }
        popup = fallback.popupIn(chooser.Window.window) as T.Dialog;
        fit();
    }

    FallbackDialog {
        id: fallback
    }

    FileDialog {
        id: fileDialog

        title: dialogs.chooser.title
        fileMode: dialogs.chooser.suffixToSave ? FileDialog.SaveFile
                : dialogs.chooser.wantsSeveral ? FileDialog.OpenFiles : FileDialog.OpenFile
        acceptLabel: dialogs.chooser.suffixToSave ? qsTr("Save") : qsTr("Open")
        defaultSuffix: dialogs.chooser.suffixToSave
        onAccepted: {
            dialogs.chooser.lastFolder = App.isMobile ? "" : String(currentFolder); // Android remembers.
            if (dialogs.chooser.wantsSeveral) {
                dialogs.chooser.severalChosen(selectedFiles);
            } else if (dialogs.chooser.suffixToSave && fallback.replacesUnasked(dialogs.popup, fallback.mended(selectedFile))) {
                replacing.open();
            } else {
                dialogs.chooser.chosen(fallback.mended(selectedFile));
            }
        }
    }

    FolderDialog {
        id: folderDialog

        title: dialogs.chooser.title
        onAccepted: dialogs.chooser.chosen(selectedFolder)
    }

    ConfirmSheet {
        id: replacing

        title: qsTr("Replace this file?")
        text: qsTr("There is already a file of that name. What it holds will be lost.")
        verb: qsTr("Replace")
        onConfirmed: dialogs.chooser.chosen(fallback.mended(fileDialog.selectedFile))
    }
}
