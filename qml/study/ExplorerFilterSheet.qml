import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// Which games the explorer counts. A change applies at once.
Sheet {
    id: sheet

    readonly property ExplorerFilter filter: App.explorer.filter

    // A year that is only half typed sets no limit.
    function yearIn(text: string): int {
        return /^\d{4}$/.test(text) ? Number(text) : 0;
    }

    function fill(): void {
        player.text = filter.player;
        firstYear.text = filter.firstYear || "";
        lastYear.text = filter.lastYear || "";
    }

    title: qsTr("Filter the games")
    onAboutToShow: fill()

    component Field: TextField {
        id: field

        placeholderTextColor: Theme.dimText
        color: Theme.text
        font.pixelSize: Theme.bodyType
        leftPadding: Theme.margin
        selectByMouse: true
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Accessible.role: Accessible.EditableText
        Accessible.name: placeholderText

        background: InputFace {
            focused: field.activeFocus
        }
    }

    actions: [
        SheetButton {
            objectName: "clearFilter"
            text: qsTr("Clear")
            onClicked: {
                sheet.filter.clear();
                sheet.fill();
            }
        },
        SheetButton {
            objectName: "applyFilter"
            text: qsTr("%Ln game(s)", "", App.explorer.gameCount)
            primary: true
            onClicked: sheet.close()
        }
    ]

    Field {
        id: player

        objectName: "filterPlayer"
        placeholderText: qsTr("Player's name")
        maximumLength: 200
        inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhNoAutoUppercase
        onTextEdited: sheet.filter.player = text
    }

    ChoiceChips {
        objectName: "filterSide"
        enabled: sheet.filter.player !== ""
        labels: [qsTr("Either side"), App.review.display.seatNames[0], App.review.display.seatNames[1]]
        current: sheet.filter.seat + 1
        onChosen: index => sheet.filter.seat = index - 1
    }

    RowLayout {
        spacing: Theme.gap

        Field {
            id: firstYear

            objectName: "filterFirstYear"
            placeholderText: qsTr("From year")
            maximumLength: 4
            inputMethodHints: Qt.ImhDigitsOnly
            onTextEdited: sheet.filter.firstYear = sheet.yearIn(text)
        }

        Field {
            id: lastYear

            objectName: "filterLastYear"
            placeholderText: qsTr("To year")
            maximumLength: 4
            inputMethodHints: Qt.ImhDigitsOnly
            onTextEdited: sheet.filter.lastYear = sheet.yearIn(text)
        }
    }

    SectionTitle {
        text: qsTr("Games from")
    }

    ChoiceChips {
        objectName: "filterSource"
        labels: Array.from(sheet.filter.sources)
        mostColumns: 2
        current: sheet.filter.source
        onChosen: index => sheet.filter.source = index
    }
}
