import QtQuick
import Kansosen

// An imported game's details in full, and the choice of the side that was the player's.
Sheet {
    id: sheet

    readonly property importHeading heading: App.review.heading

    title: qsTr("Which side was yours?")

    Paragraph {
        text: Array.of(sheet.heading.occasion, sheet.heading.result).filter(Boolean).join("\n")
    }

    ChoiceChips {
        objectName: "side"
        labels: [...Array.from(sheet.heading.sides), qsTr("Neither")]
        current: sheet.heading.ownSeat < 0 ? 2 : sheet.heading.ownSeat
        columns: 1
        onChosen: index => {
            sheet.close();
            App.review.claim(index < 2 ? index : -1);
        }
    }

    Paragraph {
        text: qsTr("That side's worst mistakes join your practice. An imported game never counts as a result.")
        small: true
    }
}
