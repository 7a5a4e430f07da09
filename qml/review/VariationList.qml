pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// The lines that have been tried in a review.
Tiles {
    id: list

    required property ReviewController review

    signal chosen

    model: review.variations
    spacing: 4

    RowLayout {
        id: row

        required property int index
        required property string moves
        required property bool isShown

        spacing: 0

        MenuEntry {
            objectName: `variation/${row.index}`
            text: row.moves
            iconPath: row.isShown ? Icons.play : Icons.branch
            onClicked: {
                list.review.goToVariation(row.index);
                list.chosen();
            }
        }

        IconButton {
            objectName: `promoteVariation/${row.index}`
            text: qsTr("Promote this variation")
            iconPath: Icons.up
            ink: Theme.dimText
            onClicked: list.review.promoteVariation(row.index)
        }

        IconButton {
            objectName: `removeVariation/${row.index}`
            text: qsTr("Delete this variation")
            iconPath: Icons.bin
            ink: Theme.dimText
            onClicked: remover.remove(row.index)

            VariationRemover {
                id: remover
            }
        }
    }
}
