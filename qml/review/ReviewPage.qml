pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// A game with its review. The card is about the move that was played from the position shown.
BoardPage {
    id: page

    readonly property ReviewController review: App.review
    readonly property PositionDisplay display: review.display
    readonly property bool spacious: wide && roomy
    readonly property real fullGraphHeight: roomy && (wide || !Theme.largeText) ? 120 : 60
    readonly property int lessonsShown: review.place === ReviewController.AtEnd ? review.lessons.count : 0
    // The graph lends the lessons its room, so that the board keeps its size.
    readonly property real graphHeight: lessonsShown > 1 && !spacious ? 60 : fullGraphHeight
    readonly property real lessonHeight: Theme.scaled(roomy ? 180 : 146) + fullGraphHeight - graphHeight
    // The header has room for no more beside its title.
    readonly property int counterType: Math.min(Theme.smallType, 14)

    signal settingsWanted

    function explain(): void {
        App.settings.hasSeenReviewLegend = true;
        legend.open();
    }

    objectName: "reviewPage"
    title: qsTr("Review")
    boardModel: display.board
    panelReserve: graphHeight + lessonHeight + Theme.gap
    centred: false
    sharesArrows: true
    Component.onDestruction: if (onScreen) review.running = false
    Keys.onPressed: event => {
        const plies = { [Qt.Key_PageUp]: display.ply - 1, [Qt.Key_PageDown]: display.ply + 1,
            [Qt.Key_Left]: display.ply - 1, [Qt.Key_Right]: display.ply + 1, [Qt.Key_Home]: 0, [Qt.Key_End]: review.length };
        event.accepted = event.key in plies && !(event.modifiers & Qt.AltModifier);
        if (event.accepted) {
            review.goTo(plies[event.key]);
        }
    }

    headerButtons: [
        Caption {
            objectName: "plyCounter"
            font.pixelSize: page.counterType
            height: Theme.touch
            text: page.review.counter
        },
        Caption {
            objectName: "scores"
            font.pixelSize: page.counterType
            visible: page.display.nearSeat.hasScore && Math.max(Math.abs(page.display.nearSeat.score), Math.abs(page.display.farSeat.score)) < 1e4
            height: Theme.touch
            leftPadding: Theme.margin
            text: qsTr("%1 : %2").arg(page.display.nearSeat.score).arg(page.display.farSeat.score)
            color: Theme.text
        },
        IconButton {
            objectName: "menu"
            text: qsTr("Menu")
            iconPath: Icons.more
            onClicked: menu.open()

            ButtonKey {
                sequences: ["F10", "Menu"]
            }

            ReviewMenu {
                id: menu

                review: page.review
                onReplayWanted: replay.open()
                onSideWanted: side.open()
                onLegendWanted: page.explain()
                onSettingsWanted: page.settingsWanted()
            }

            BoardKeys {}

            LegendSheet {
                id: legend
            }

            // The marks are explained when the player first meets them.
            Timer {
                interval: 0
                running: page.onScreen && page.review.canShow && !App.settings.hasSeenReviewLegend
                onTriggered: page.explain()
            }

            SideSheet {
                id: side
            }

            ReplaySheet {
                id: replay
            }

            Binding {
                target: page.review
                property: "running"
                value: page.onScreen
                restoreMode: Binding.RestoreNone
            }
        }
    ]

    above: ImportBanner {
        visible: page.roomy && page.review.heading.isImported
        onClicked: side.open()
    }

    actions: [
        BarButton {
            objectName: "stepBack"
            enabled: page.display.ply > 0
            text: qsTr("Back")
            iconPath: Icons.back
            autoRepeat: true
            autoRepeatInterval: 160
            onClicked: page.review.goTo(page.display.ply - 1)
        },
        BarButton {
            objectName: "stepForward"
            enabled: page.display.ply < page.review.length
            text: qsTr("Next")
            iconPath: Icons.next
            autoRepeat: true
            autoRepeatInterval: 160
            onClicked: page.review.goTo(page.display.ply + 1)
        },
        BarButton {
            objectName: "nextMistake"
            enabled: page.review.hasMistakes
            text: page.review.isComplete && !enabled ? qsTr("No mistakes") : qsTr("Next mistake")
            iconPath: Icons.warning
            primary: true
            onClicked: page.review.goToNextMistake()

            ButtonKey {
                sequences: ["N"]
            }
        }
    ]

    GraphCard {
        review: page.review
        compact: page.graphHeight < 100
        Layout.preferredHeight: page.graphHeight + (page.spacious ? 28 : 0)
    }

    MoveList {
        visible: page.spacious
        display: page.display
        selectable: true
        Layout.preferredHeight: 1
        onChosen: ply => page.review.goTo(ply - 1)
    }

    Scroller {
        visible: page.spacious && page.review.variations.count > 0
        sideMargin: 0
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 2 * Theme.touch + 4)

        VariationList {
            review: page.review
        }
    }

    ReviewLesson {
        review: page.review
        compact: !page.roomy
        Layout.fillHeight: !page.spacious
        Layout.preferredHeight: page.lessonHeight + (page.spacious ? Theme.scaled(60) * Math.max(0, page.lessonsShown - 1) : 0)
        onReplayWanted: replay.open()
        onSideWanted: side.open()
    }
}
