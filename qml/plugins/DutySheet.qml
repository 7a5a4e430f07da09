pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Picks one of the plugins that App.duties offers.
Sheet {
    id: sheet

    property alias explanation: note.text

    Paragraph {
        id: note

        small: true
        bottomPadding: 4
    }

    Paragraph {
        visible: App.duties.candidates.count === 0
        text: qsTr("No plugin can do this. Turn one on, or install one.")
    }

    Tiles {
        model: App.duties.candidates

        CardButton {
            id: candidate

            required property string pluginId
            required property string name
            required property string summary
            required property bool isChosen

            objectName: `candidate/${pluginId}`
            text: name
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: isChosen
            Accessible.description: summary
            onClicked: {
                sheet.close();
                App.duties.choose(pluginId);
            }

            background: ButtonFace {
                button: candidate
                fill: Theme.control
                borderColor: candidate.isChosen ? Theme.accentText : "transparent"
            }

            contentItem: RowLayout {
                spacing: Theme.margin

                ColumnLayout {
                    spacing: 1

                    Paragraph {
                        text: candidate.name
                        font.weight: Font.DemiBold
                    }

                    Paragraph {
                        text: candidate.summary
                        small: true
                    }
                }

                Icon {
                    path: Icons.check
                    color: Theme.accentText
                    opacity: candidate.isChosen ? 1 : 0
                }
            }
        }
    }
}
