pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// Deletes a variation, and asks first if notes would go with it.
SheetLoader {
    id: remover

    property int variation: -1

    function remove(index: int): void {
        variation = index;
        if (App.notes.areIn(index)) {
            show();
        } else {
            App.review.removeVariation(index);
        }
    }

    sourceComponent: ConfirmSheet {
        title: qsTr("Delete this variation?")
        text: qsTr("Your notes on its moves are deleted with it.")
        verb: qsTr("Delete")
        onConfirmed: App.review.removeVariation(remover.variation)
    }
}
