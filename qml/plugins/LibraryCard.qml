import QtQuick
import QtQuick.Layouts
import Kansosen

// An installed library, with its switch. The card opens its details.
CardButton {
    id: card

    required property librarySummary library
    readonly property var icons: ({ game: Icons.games, ai: Icons.chip, store: Icons.stats })

    objectName: `library/${library.fileName}`
    text: library.name
    verticalPadding: Theme.gap
    Accessible.description: library.note || library.facts

    contentItem: RowLayout {
        spacing: Theme.margin

        IconTile {
            path: card.library.isFaulty ? Icons.warning : card.icons[card.library.kind] ?? Icons.plugins
            tint: card.library.isFaulty ? Theme.bad : card.library.isOn ? Theme.accentText : Theme.dimText
        }

        // Qt 6.4's nested layout would leave these overlapping when two of them wrap anew.
        Column {
            spacing: 1
            Layout.fillWidth: true

            PlainText {
                text: card.library.name
                color: card.library.isOn ? Theme.text : Theme.dimText
                font.weight: Font.DemiBold
                width: parent.width
            }

            Caption {
                objectName: `${card.objectName}/facts`
                visible: text !== ""
                text: card.library.facts
                width: parent.width
            }

            Paragraph {
                objectName: `${card.objectName}/note`
                text: card.library.note
                small: true
                color: card.library.isFaulty ? Theme.bad : Theme.accentText
                elide: Text.ElideRight
                maximumLineCount: 3
                width: parent.width
            }
        }

        Toggle {
            objectName: `${card.objectName}/on`
            active: card.library.isOn
            rightPadding: 50
            Accessible.name: qsTr("Use %1").arg(card.library.name)
            onClicked: App.plugins.setEnabled(card.library.path, !active)
        }
    }
}
