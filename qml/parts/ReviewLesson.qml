import QtQuick
import Kansosen

// The review's card, with the two things that are most worth doing from here.
LessonCard {
    id: card

    required property ReviewController review
    readonly property bool inGame: review.place === ReviewController.InGame
    readonly property bool atEnd: review.place === ReviewController.AtEnd
    readonly property bool showing: review.place === ReviewController.InDemonstration
    readonly property bool canAnalyse: !showing && !review.canShow && (!review.isAnalysed || review.hasFailed)
    readonly property bool canRetry: inGame && (content.isBad || content.isDoubtful)

    signal replayWanted

    content: review.card

    SheetButton {
        objectName: "returnToGame"
        visible: !card.inGame && !card.atEnd
        text: qsTr("Back to the game")
        onClicked: card.review.returnToGame()
    }

    SheetButton {
        objectName: "analyse"
        visible: card.canAnalyse
        text: card.review.hasFailed ? qsTr("Try again") : qsTr("Analyse")
        onClicked: card.review.analyse()
    }

    SheetButton {
        objectName: "showMe"
        visible: card.review.canShow || card.showing && card.review.hasMoreToShow
        text: card.showing ? qsTr("Show more") : qsTr("Show me")
        onClicked: card.review.showMe()
    }

    SheetButton {
        objectName: "tryAgain"
        visible: card.canRetry
        text: qsTr("Try again")
        onClicked: card.review.tryAgain()
    }

    SheetButton {
        objectName: "replay"
        visible: card.atEnd && !(card.canAnalyse && card.review.canPlayOn)
        text: qsTr("Replay this board")
        onClicked: card.replayWanted()
    }

    SheetButton {
        objectName: "playOn"
        visible: card.review.canPlayOn && !card.canRetry && !card.showing
        text: qsTr("Play from here")
        onClicked: card.review.playOn()
    }
}
