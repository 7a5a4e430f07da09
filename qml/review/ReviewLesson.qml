import QtQuick
import Kansosen

// The review's card, with the few things that are most worth doing from here.
LessonCard {
    id: card

    required property ReviewController review
    readonly property bool inGame: review.place === ReviewController.InGame
    readonly property bool atEnd: review.place === ReviewController.AtEnd
    readonly property bool showing: review.place === ReviewController.InDemonstration
    readonly property bool canAnalyse: !showing && !review.canShow && (!review.isAnalysed || review.hasFailed)
    readonly property bool canRetry: inGame && (content.isBad || content.isDoubtful)
    readonly property bool asksSide: compact && atEnd && review.heading.hasMoves && !canAnalyse

    signal replayWanted
    signal sideWanted

    content: review.card
    hasOpening: atEnd && review.lessons.count > 0
    // Several lessons need the room, and the menu has what the buttons offer.
    hasButtons: !(hasOpening && compact && review.lessons.count > 1) || asksSide || canAnalyse
    opening: LessonList {
        review: card.review
    }
    // Not each percent of a review that is under way.
    isBusy: atEnd && review.isAnalysed && !review.isComplete && !review.hasFailed
    // A compact page has no room for the banner that says this. A whole review's card has the names.
    preface: compact && atEnd ? Array.of(review.isComplete ? "" : review.heading.title, review.heading.occasion).filter(Boolean).join("\n")
           : inGame && review.display.ply === App.explorer.knownPlayEnd ? qsTr("With this move the game left known play.") : ""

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
        readonly property string lessonTitle: card.canRetry ? App.course.titleOfLessonOn(card.review.display.gameId, card.content.reasonCodes) : ""

        objectName: "lessonOnReason"
        visible: lessonTitle !== ""
        text: qsTr("Lesson")
        Accessible.description: lessonTitle
        onClicked: App.course.openLessonOn(card.review.display.gameId, card.content.reasonCodes)
    }

    SheetButton {
        objectName: "side"
        visible: card.asksSide
        text: card.review.heading.ownSeat < 0 ? qsTr("Your side?") : qsTr("You: %1").arg(card.review.display.seatNames[card.review.heading.ownSeat])
        onClicked: card.sideWanted()
    }

    SheetButton {
        objectName: "replay"
        visible: card.atEnd && !card.asksSide && !(card.canAnalyse && card.review.canPlayOn)
        text: qsTr("Rematch")
        onClicked: card.replayWanted()
    }

    SheetButton {
        objectName: "playOn"
        visible: card.review.canPlayOn && !card.canRetry && !card.showing
        text: qsTr("Play from here")
        onClicked: card.review.playOn()
    }
}
