pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// A game being played: the real one, or a trial from review.
BoardPage {
    id: page

    required property PlayController game
    required property Sounds sounds
    readonly property playStatus now: game.status
    readonly property PositionDisplay display: game.display
    readonly property bool guided: game === App.play && App.course.guide.isOn
    readonly property string prompt: guided ? App.course.guide.prompt : ""
    property bool paused: false

    signal againWanted
    signal newGameWanted
    signal settingsWanted

    objectName: "playPage"
    title: now.isTrial ? qsTr("Trial game") : display.gameName
    subtitle: guided ? "" : display.opening
    headerShowsStatus: now.isOver
    boardModel: display.board
    panelReserve: (roomy ? 72 : 60) + Theme.scaled(roomy || Theme.largeText ? 72 : 48)
    onOnScreenChanged: if (onScreen) sounds.prepare()
    // A page that was left is destroyed later, perhaps after the next one has started the game.
    Component.onDestruction: if (onScreen) game.running = false

    component Seat: PlayerCard {
        board: page.display.board
        compact: !page.roomy
        thinking: player.isAi && !page.now.aiError && !page.now.warning && page.game.running
        clockText: page.game.clocks.texts[player.seat]
        clockIsLow: page.game.clocks.areLow[player.seat]
        changeable: player.isAi && !page.now.isOver
        onClicked: replacement.openFor(player.seat)
    }

    headerButtons: IconButton {
        objectName: "menu"
        text: qsTr("Menu")
        iconPath: Icons.more
        onClicked: menu.open()

        ButtonKey {
            sequences: ["F10", "Menu"]
        }

        PlayMenu {
            id: menu

            game: page.game
            onNewGameWanted: page.newGameWanted()
            onSettingsWanted: page.settingsWanted()
        }

        ReplaceAiSheet {
            id: replacement

            game: page.game
        }
    }

    above: Seat {
        objectName: "farSeat"
        player: page.display.farSeat
    }

    actions: PlayActions {
        game: page.game
        paused: page.paused
        onPauseToggled: page.paused = !page.paused
        onAgainWanted: page.againWanted()
        onBackWanted: page.backWanted()
        onMendWanted: replacement.openFor((page.display.nearSeat.toMove ? page.display.nearSeat : page.display.farSeat).seat)
    }

    Seat {
        objectName: "nearSeat"
        // A hint's reason borrows its place where room is short, so that the board keeps its size.
        visible: !message.reason || parent.height >= implicitHeight + Theme.gap + message.Layout.maximumHeight
        player: page.display.nearSeat
    }

    MoveList {
        id: moves

        visible: page.wide && page.roomy
        display: page.display
    }

    MessageCard {
        id: message

        objectName: "message"
        text: page.now.result || page.now.aiError || page.now.warning || page.prompt || page.display.advice || page.now.announcement
        reason: text === page.display.advice ? page.display.adviceReason : ""
        note: page.now.resultNote || page.display.adviceLine
        badge: page.prompt ? "" : page.display.adviceBasis
        badgeFilled: page.display.adviceIsProved
        prominent: page.now.isOver
        compact: !page.roomy && !page.wide && !Theme.largeText
        ink: page.now.aiError || page.now.warning ? Theme.bad : page.now.isOver && !page.now.isLost ? Theme.accentText : Theme.text
    }

    Item {
        visible: !moves.visible
        Layout.fillHeight: true
        Layout.topMargin: -Theme.gap

        Binding {
            target: page.game
            property: "running"
            value: page.onScreen && !page.paused
            restoreMode: Binding.RestoreNone
        }

        Binding {
            target: page.game
            property: "coached"
            value: App.settings.coach || page.guided
        }

        Spoken {
            text: page.now.result || page.now.aiError || page.now.warning || page.prompt || page.display.advice
        }

        Spoken {
            text: message.reason
        }

        Connections {
            target: page.game.clocks

            function onRanLow(sentence: string): void {
                Speech.say(sentence);
            }
        }

        Connections {
            target: page.game

            function onMoved(wasPass: bool): void {
                Speech.say(page.now.lastMove);
                if (!page.now.isOver) {
                    page.sounds.play(wasPass ? "pass" : "move");
                }
            }

            function onTookBack(): void {
                Speech.say(qsTr("The move was taken back"));
                page.sounds.play("back");
            }

            function onFinished(): void {
                page.sounds.play(page.now.isLost ? "lose" : "win");
            }
        }
    }
}
