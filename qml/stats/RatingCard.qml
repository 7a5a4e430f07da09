import QtQuick
import QtQuick.Layouts
import Kansosen

// The player's rating in one game, and the way to an opponent of that strength.
ChartCard {
    id: card

    required property ProgressController progress
    readonly property int count: progress.ratings.length

    objectName: "ratingCard"
    visible: progress.canMatch
    title: qsTr("Your rating")
    note: count === 0 ? qsTr("None yet")
                      : qsTr("%1, give or take %2").arg(Math.round(progress.ratings[count - 1]))
                            .arg(10 * Math.round(progress.margins[count - 1] / 10))

    RatingChart {
        visible: card.count > 0
        progress: card.progress
    }

    Paragraph {
        text: card.count === 0
            ? qsTr("Finish a game without help, against a rated opponent, to get a rating.")
            : qsTr("This is Kansosen's own scale, on which random play is 0. It does not compare with a club's or a website's. Your true strength is probably within the band.")
        small: true
    }

    ActionButton {
        objectName: "playMatched"
        text: qsTr("Match me")
        iconPath: Icons.play
        fill: Theme.control
        Layout.fillWidth: true
        onClicked: card.progress.playMatched()
    }
}
