pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// What is installed, adding to it, and which plugins analyse games and keep results.
Scroller {
    id: tab

    readonly property int usualAnalystCount: 12
    property bool showsAllAnalysts: false

    signal playWanted(string gameId)

    function offer(title: string, explanation: string): void {
        dutySheet.title = title;
        dutySheet.explanation = explanation;
        dutySheet.open();
    }

    maximumWidth: Theme.pageWidth

    component Half: ColumnLayout {
        spacing: Theme.gap
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 1
    }

    component Library: LibraryCard {
        onClicked: {
            App.plugins.select(library.path);
            librarySheet.open();
        }
    }

    GridLayout {
        columns: tab.columnWidth > 700 ? 2 : 1
        columnSpacing: 24
        rowSpacing: Theme.gap

        Half {
            SectionTitle {
                visible: App.takesAddedPlugins
                text: qsTr("Added by you")

                LibrarySheet {
                    id: librarySheet
                }

                InstallSheet {
                    id: installSheet

                    // Later, because playing leaves this tab.
                    onPlayWanted: gameId => Qt.callLater(tab.playWanted, gameId)
                }

                DutySheet {
                    id: dutySheet
                }
            }

            Tiles {
                model: App.plugins.added

                Library {}
            }

            Card {
                visible: App.takesAddedPlugins
                Layout.fillWidth: true

                contentItem: ColumnLayout {
                    spacing: Theme.margin

                    Callout {
                        visible: App.plugins.added.count === 0
                        text: qsTr("Plugins add games, opponents and places to keep your results. Those you add appear here.")
                        iconPath: Icons.plugins
                    }

                    ActionButton {
                        objectName: "install"
                        text: qsTr("Install from a file")
                        iconPath: Icons.plus
                        primary: true
                        Layout.fillWidth: true
                        onClicked: chooser.choose()

                        PathChooser {
                            id: chooser

                            objectName: "pluginChooser"
                            title: qsTr("Choose a plugin")
                            onChosen: path => {
                                App.installer.propose(path);
                                installSheet.open();
                            }
                        }
                    }

                    Paragraph {
                        visible: !App.isMobile
                        text: qsTr("Or put the file in %1").arg(App.plugins.folder)
                        small: true
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }

            SectionTitle {
                visible: App.duties.analysts.count > 0
                text: qsTr("Hints and review")
            }

            Tiles {
                model: App.duties.analysts
                spacing: 4

                DutyRow {
                    required property int index
                    required property string gameId
                    required property string gameName
                    required property string analystName

                    objectName: `analyst/${gameId}`
                    visible: index < tab.usualAnalystCount || tab.showsAllAnalysts
                    text: gameName
                    holder: analystName
                    onClicked: {
                        App.duties.offerAnalysts(gameId);
                        tab.offer(gameName, qsTr("This AI gives your hints and reviews, whoever the opponent is. The strongest comes first."));
                    }
                }
            }

            ActionButton {
                objectName: "allAnalysts"
                visible: App.duties.analysts.count > tab.usualAnalystCount && !tab.showsAllAnalysts
                text: qsTr("All %1 games").arg(App.duties.analysts.count)
                iconPath: Icons.down
                Layout.fillWidth: true
                onClicked: tab.showsAllAnalysts = true
            }

            SectionTitle {
                text: qsTr("Statistics")
            }

            DutyRow {
                objectName: "store"
                text: qsTr("Results are kept in")
                holder: App.duties.storeName
                Layout.fillWidth: true
                onClicked: {
                    App.duties.offerStores();
                    tab.offer(qsTr("Keep results in"), qsTr("New results go here, and Stats shows what is here. Earlier ones stay where they are."));
                }
            }
        }

        Half {
            SectionTitle {
                text: qsTr("Built in")
            }

            Tiles {
                model: App.plugins.bundled

                Library {}
            }
        }
    }
}
