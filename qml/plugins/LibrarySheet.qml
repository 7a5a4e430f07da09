pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The library that App.plugins has selected: what it holds, their options, and removing it.
Sheet {
    id: sheet

    readonly property librarySummary library: App.plugins.selected

    title: library.name
    onAboutToHide: contentItem.forceActiveFocus() // Commits a field that is being edited.

    Paragraph {
        objectName: "libraryByline"
        visible: sheet.library.version !== ""
        text: sheet.library.author ? qsTr("Version %1, by %2").arg(sheet.library.version).arg(sheet.library.author)
                                   : qsTr("Version %1").arg(sheet.library.version)
        color: Theme.dimText
    }

    Callout {
        objectName: "libraryNote"
        visible: text !== ""
        text: sheet.library.note
        iconPath: sheet.library.isFaulty ? Icons.warning : Icons.sliders
        tint: sheet.library.isFaulty ? Theme.bad : Theme.accentText
    }

    Toggle {
        objectName: "useLibrary"
        text: qsTr("Use this plugin")
        active: sheet.library.isOn
        Layout.fillWidth: true
        onClicked: App.plugins.setEnabled(sheet.library.path, !active)
    }

    Paragraph {
        visible: !sheet.library.isOn
        text: qsTr("While it is off, your saved games and results are kept.")
        small: true
    }

    Tiles {
        model: App.plugins.parts
        spacing: Theme.padding

        ColumnLayout {
            id: part

            required property string name
            required property string kind
            required property string summary
            required property OptionForm form

            spacing: 4

            Rectangle {
                implicitHeight: 1
                color: Theme.outline
                Layout.fillWidth: true
                Layout.bottomMargin: Theme.margin
            }

            RowLayout {
                PlainText {
                    text: part.name
                    font.weight: Font.DemiBold
                    Layout.fillWidth: true
                }

                Badge {
                    text: part.kind
                }
            }

            Paragraph {
                text: part.summary
                small: true
            }

            OptionFields {
                form: part.form
            }
        }
    }

    Paragraph {
        text: qsTr("File: %1").arg(sheet.library.path)
        small: true
        topPadding: Theme.gap
    }

    SheetButton {
        objectName: "removeLibrary"
        visible: sheet.library.isRemovable
        text: qsTr("Remove")
        iconPath: Icons.bin
        Layout.topMargin: Theme.gap
        onClicked: removal.open()

        ConfirmSheet {
            id: removal

            title: qsTr("Remove %1?").arg(sheet.library.name)
            text: qsTr("Its file is deleted. Your saved games and results are kept, and open again if you reinstall it.")
            verb: qsTr("Remove")
            onConfirmed: {
                sheet.close();
                App.plugins.remove(sheet.library.path);
            }
        }
    }
}
