import QtQuick
import QtQuick.Layouts
import Kansosen

// Who played the imported game under review, and which of them the player was.
CardButton {
    id: banner

    readonly property importHeading heading: App.review.heading

    objectName: "importBanner"
    enabled: heading.hasMoves
    text: Array.of(heading.title, details.text, side.text).join(qsTr(". "))
    verticalPadding: 4
    Layout.fillWidth: true

    contentItem: RowLayout {
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            PlainText {
                objectName: "importBanner/title"
                text: banner.heading.title
                font.weight: Font.DemiBold
                Layout.fillWidth: true
            }

            Caption {
                id: details

                objectName: "importBanner/details"
                visible: text !== ""
                text: banner.heading.occasion
                Layout.fillWidth: true
            }
        }

        Badge {
            id: side

            visible: banner.heading.hasMoves
            text: banner.heading.ownSeat < 0 ? qsTr("Your side?") : qsTr("You: %1").arg(App.review.display.seatNames[banner.heading.ownSeat])
            tint: Theme.accentText
            filled: banner.heading.ownSeat >= 0
        }
    }
}
