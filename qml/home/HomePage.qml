pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Kansosen

// The first page. Its tabs are at the foot of an upright screen and in the header of a wide one.
FocusScope {
    id: page

    enum Tab { Games, Stats, Plugins }

    property int tab: HomePage.Games
    readonly property bool wide: width > Theme.scaled(590) + 90 && width > height
    readonly property real pageWidth: Math.min(width - 2 * Theme.margin, Theme.pageWidth)

    signal playWanted(string gameId)
    signal setupWanted(string gameId)
    signal settingsWanted

    function refresh(): void {
        if (tab === HomePage.Stats) {
            App.stats.refresh();
        } else if (tab === HomePage.Plugins) {
            App.plugins.refresh();
            App.duties.refresh();
        } else {
            App.home.refresh();
            App.practice.countDue();
            App.repertoire.refresh();
        }
    }

    onTabChanged: {
        App.cancelOpening();
        refresh();
    }
    StackView.onActivating: {
        refresh();
        games.scrollTo(0); // The game that was just left is now at the top.
    }
    Component.onCompleted: refresh() // A stack's first page is never "activating".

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

    Connections {
        target: App.backup

        function onRestored(): void {
            page.refresh();
        }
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
            id: games

            anchors.fill: parent
            visible: page.tab === HomePage.Games
            onPlayWanted: gameId => page.playWanted(gameId)
            onSetupWanted: gameId => page.setupWanted(gameId)
        }

        Loader {
            id: loadedTab

            anchors.fill: parent
            source: ["", "StatsTab.qml", "PluginsTab.qml"][page.tab]
        }

        Connections {
            target: App.plugins

            function onLibrariesChanged(): void {
                if (page.visible) {
                    page.refresh();
                }
            }
        }

        Connections {
            target: loadedTab.item as PluginsTab

            function onPlayWanted(gameId: string): void {
                page.tab = HomePage.Games;
                page.playWanted(gameId);
            }
        }
    }

    RowLayout {
        id: tabs

        x: page.wide ? header.x + header.width - width - Theme.touch - Theme.gap : (page.width - width) / 2
        y: page.wide ? header.y + Theme.gap : page.height - height - Theme.margin
        width: page.wide ? Theme.scaled(130) * children.length : page.pageWidth
        spacing: Theme.gap

        TabButton {
            objectName: "gamesTab"
            tab: HomePage.Games
            text: qsTr("Games")
            iconPath: Icons.games

            ButtonKey {
                sequences: ["Ctrl+1"]
            }
        }

        TabButton {
            objectName: "statsTab"
            tab: HomePage.Stats
            text: qsTr("Stats")
            iconPath: Icons.stats

            ButtonKey {
                sequences: ["Ctrl+2"]
            }
        }

        TabButton {
            objectName: "pluginsTab"
            tab: HomePage.Plugins
            text: qsTr("Plugins")
            iconPath: Icons.plugins

            ButtonKey {
                sequences: ["Ctrl+3"]
            }
        }
    }
}
