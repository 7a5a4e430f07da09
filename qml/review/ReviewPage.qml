import QtQuick
import QtQuick.Layouts
import Kansosen

// A game with its review. The card is about the move that was played from the position shown.
BoardPage {
    id: page

    readonly property ReviewController review: App.review
    readonly property PositionDisplay display: review.display
    readonly property bool fitsColumns: width >= 1180 && height >= 680
    readonly property bool studies: fitsColumns ? App.settings.studiesWhenWide : App.settings.studiesInTabs
    readonly property bool hasColumns: studies && fitsColumns
    readonly property bool spacious: wide && roomy && !studies
    readonly property real fullGraphHeight: roomy && (wide || !Theme.largeText && !App.notes.gameHasAny) ? 120 : 60
    readonly property int lessonsShown: review.place === ReviewController.AtEnd ? review.lessons.count : 0
    // The graph lends the lessons its room, so that the board keeps its size.
    readonly property real graphHeight: lessonsShown > 1 && !spacious ? 60 : fullGraphHeight
    readonly property real lessonHeight: Theme.scaled(roomy ? 180 : 146) + fullGraphHeight - graphHeight
    // Kept for every move of a game that has any note, so that the board does not jump.
    readonly property real noteHeight: App.notes.gameHasAny ? Theme.scaled(Theme.barHeight) + Theme.gap : 0

    signal settingsWanted

    function explain(): void {
        App.settings.hasSeenReviewLegend = true;
        legend.open();
    }

    function setStudies(on: bool): void {
        if (fitsColumns) {
            App.settings.studiesWhenWide = on;
        } else {
            App.settings.studiesInTabs = on;
        }
    }

    objectName: "reviewPage"
    title: qsTr("Review")
    subtitle: display.opening
    boardModel: display.board
    panelReserve: studies ? Theme.scaled(roomy ? 300 : 232) : graphHeight + lessonHeight + noteHeight + Theme.gap
    sideWidth: hasColumns ? Math.min(760, width / 2 + 20) : usualSideWidth
    spareWidth: hasColumns ? Math.ceil((sideWidth + Theme.gap) / 2) : 0
    belowReserve: hasColumns ? Math.max(150, Math.min(220, height - width + sideWidth + Theme.padding)) : 0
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
    onWheelTurned: steps => review.goTo(display.ply + steps)

    headerButtons: [
        ReviewCounter {
            review: page.review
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
                studies: page.studies
                onStudyToggled: page.setStudies(!page.studies)
                onDepthWanted: {
                    page.setStudies(true);
                    (study.item as StudyPanels).goDeeper();
                }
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

    actions: ReviewActions {
        review: page.review
    }

    below: GraphCard {
        visible: page.hasColumns
        detailed: true
        review: page.review
        Layout.fillHeight: true
    }

    Loader {
        id: study

        active: page.studies
        visible: active
        Layout.fillWidth: true
        Layout.fillHeight: true
        source: "StudyPanels.qml"
        onLoaded: {
            const panels = item as StudyPanels;
            panels.hasColumns = Qt.binding(() => page.hasColumns);
            panels.headroom = Qt.binding(() => page.aboveRoom);
            panels.replayWanted.connect(replay.open);
            panels.sideWanted.connect(side.open);
        }
    }

    GraphCard {
        visible: !page.studies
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

    NoteCard {
        visible: !page.studies && App.notes.gameHasAny
    }

    ReviewLesson {
        visible: !page.studies
        review: page.review
        compact: !page.roomy
        Layout.fillHeight: !page.spacious
        Layout.preferredHeight: page.lessonHeight + (page.spacious ? Theme.scaled(60) * Math.max(0, page.lessonsShown - 1) : 0)
        onReplayWanted: replay.open()
        onSideWanted: side.open()
    }
}
