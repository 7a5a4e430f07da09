pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// The first page. Its tabs are at the foot of an upright screen and in the header of a wide one.
FocusScope {
    id: page

    enum Tab { Games, Stats }

    property int tab: HomePage.Games
    readonly property bool wide: width > 680 && width > height
    readonly property real pageWidth: Math.min(width - 2 * Theme.margin, Theme.pageWidth)

    signal playWanted(string gameId)
    signal setupWanted(string gameId)
    signal settingsWanted

    function refresh(): void {
        if (tab === HomePage.Stats) {
            App.stats.refresh();
        } else {
            App.home.refresh();
        }
    }

    onTabChanged: refresh()
    StackView.onActivating: refresh()

    component TabButton: ActionButton {
        required property int tab

        stacked: !page.wide
        implicitHeight: page.wide ? Theme.touch : Theme.barHeight
        selected: page.tab === tab
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Accessible.role: Accessible.PageTab
        Accessible.selected: selected
        onClicked: page.tab = tab
    }

    PageHeader {
        id: header

        x: (page.width - width) / 2
        y: page.wide && page.height > 560 ? Theme.padding : 0
        width: page.pageWidth + 2 * Theme.gap
        height: Theme.barHeight + Theme.gap
        title: qsTr("Kansosen")
        hasBack: false

        IconButton {
            objectName: "settings"
            text: qsTr("Settings")
            iconPath: Icons.gear
            onClicked: page.settingsWanted()
        }
    }

    Item {
        anchors.top: header.bottom
        anchors.bottom: page.wide ? parent.bottom : tabs.top
        anchors.bottomMargin: Theme.gap
        width: parent.width

        GamesTab {
            anchors.fill: parent
            visible: page.tab === HomePage.Games
            onPlayWanted: gameId => page.playWanted(gameId)
            onSetupWanted: gameId => page.setupWanted(gameId)
        }

        Loader {
            anchors.fill: parent
            source: ["", "StatsTab.qml"][page.tab]
        }
    }

    RowLayout {
        id: tabs

        x: page.wide ? header.x + header.width - width - Theme.touch - Theme.gap : (page.width - width) / 2
        y: page.wide ? header.y + Theme.gap : page.height - height - Theme.margin
        width: page.wide ? 130 * children.length : page.pageWidth
        spacing: Theme.gap

        TabButton {
            objectName: "gamesTab"
            tab: HomePage.Games
            text: qsTr("Games")
            iconPath: Icons.games
        }

        TabButton {
            objectName: "statsTab"
            tab: HomePage.Stats
            text: qsTr("Stats")
            iconPath: Icons.stats
        }
    }
}
