import QtQuick
import QtQuick.Layouts
import Kansosen

// What a study board shows beside the board: two columns where there is room, and otherwise tabs.
Item {
    id: panels

    property bool hasColumns: false
    // How far the second column reaches beyond the first, up and down.
    property real headroom: 0
    readonly property real footroom: hasColumns ? Theme.barHeight + Theme.gap : 0
    property string tab: "coach"
    readonly property ReviewController review: App.review
    readonly property string sideTab: tab === "numbers" ? tab : "explorer"
    readonly property real columnWidth: hasColumns ? Math.floor((width - Theme.gap) / 2) : width
    readonly property real linesHeight: Math.round((headroom + height + footroom) * 0.47)
    readonly property real tabsTop: hasColumns ? linesHeight - headroom : -Theme.gap
    readonly property real tabbedTop: tabsTop + Theme.touch
    // In a short page the graph moves from the coach's tab to the numbers'.
    readonly property bool isShort: height - tabbedTop < 250

    signal replayWanted
    signal sideWanted

    function goDeeper(): void {
        tab = hasColumns ? tab : "lines";
        lines.study.refine();
    }

    StudyTabs {
        id: tabs

        x: panels.width - width
        y: panels.tabsTop
        width: panels.columnWidth
        names: panels.hasColumns ? ["explorer", "numbers"] : ["coach", "moves", "lines", "explorer", "numbers"]
        labels: panels.hasColumns ? [qsTr("Explorer"), qsTr("Numbers")]
                                  : [qsTr("Coach"), qsTr("Moves"), qsTr("Lines"), qsTr("Explorer"), qsTr("Numbers")]
        current: panels.hasColumns ? panels.sideTab : panels.tab
        onChosen: name => panels.tab = name
    }

    ColumnLayout {
        y: panels.hasColumns ? 0 : panels.tabbedTop
        width: panels.columnWidth
        height: panels.height - y
        spacing: Theme.gap

        GraphCard {
            visible: !panels.hasColumns && panels.tab === (panels.isShort ? "numbers" : "coach") && !note.visible
            review: panels.review
            compact: true
            detailed: true
            Layout.preferredHeight: panels.isShort ? 72 : Math.min(160, panels.height - panels.tabbedTop - 170)
        }

        ReviewLesson {
            visible: panels.hasColumns || panels.tab === "coach"
            review: panels.review
            compact: !panels.hasColumns
            Layout.fillHeight: !panels.hasColumns
            Layout.preferredHeight: Math.min(Theme.scaled(panels.review.place === ReviewController.AtEnd ? 340 : 220), 0.6 * panels.height)
            onReplayWanted: panels.replayWanted()
            onSideWanted: panels.sideWanted()
        }

        NoteCard {
            id: note

            visible: panels.hasColumns || panels.tab === "moves" || panels.tab === "coach" && !panels.isShort && App.notes.shownText !== ""
        }

        MoveTree {
            id: moves

            visible: panels.hasColumns || panels.tab === "moves"
            Layout.fillWidth: true
            Layout.fillHeight: true
        }

        Item {
            id: numbersRoom

            visible: !panels.hasColumns && panels.tab === "numbers"
            Layout.fillWidth: true
            Layout.fillHeight: true
        }
    }

    LinesPanel {
        id: lines

        visible: panels.hasColumns || panels.tab === "lines"
        x: tabs.x
        y: panels.hasColumns ? -panels.headroom : panels.tabbedTop
        width: panels.columnWidth
        height: panels.hasColumns ? panels.linesHeight : panels.height - y
    }

    ExplorerPanel {
        visible: tabs.current === "explorer"
        x: tabs.x
        y: panels.tabbedTop
        width: panels.columnWidth
        height: panels.height + panels.footroom - y
    }

    NumbersPanel {
        visible: tabs.current === "numbers"
        x: tabs.x
        y: panels.tabbedTop + (panels.hasColumns ? 0 : numbersRoom.y)
        width: panels.columnWidth
        height: panels.height + panels.footroom - y
    }

    Shortcut {
        sequence: "A"
        enabled: panels.visible
        onActivated: lines.study.isRefining ? lines.study.stop() : panels.goDeeper()
    }

    Shortcut {
        sequence: "Shift+Down"
        enabled: panels.visible
        onActivated: moves.tree.goToAlternative(1)
    }

    Shortcut {
        sequence: "Shift+Up"
        enabled: panels.visible
        onActivated: moves.tree.goToAlternative(-1)
    }
}
