pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// The player's results in each named opening, most played first.
ChartCard {
    id: card

    required property RowModel openings
    property bool showsAll: false
    readonly property int usualCount: 5

    visible: openings.count > 0
    title: qsTr("By opening")
    note: qsTr("Most played first")

    Tiles {
        model: card.openings
        spacing: Theme.margin

        Column {
            id: row

            required property int index
            required property string title
            required property int wins
            required property int draws
            required property int losses
            required property string note

            objectName: `openingResults/${index}`
            visible: index < card.usualCount || card.showsAll
            spacing: 4

            Paragraph {
                width: row.width
                text: row.title
                font.weight: Font.DemiBold
            }

            ResultBar {
                width: row.width
                visible: row.wins + row.draws + row.losses > 0
                label: ""
                wins: row.wins
                draws: row.draws
                losses: row.losses
            }

            Paragraph {
                width: row.width
                text: row.note
                small: true
            }
        }
    }

    SheetButton {
        objectName: "allOpenings"
        visible: card.openings.count > card.usualCount && !card.showsAll
        text: qsTr("All %1 openings").arg(card.openings.count)
        iconPath: Icons.down
        onClicked: card.showsAll = true
    }
}
