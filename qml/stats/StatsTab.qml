pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Kansosen

// Totals against each AI, and past games.
Scroller {
    id: tab

    readonly property StatsController stats: App.stats

    maximumWidth: Theme.pageWidth

    WaitingNote {
        objectName: "statsWaiting"
        waiting: tab.stats.pastGames.count === 0 && tab.stats.isReading
        iconPath: Icons.stats
        text: qsTr("Fetching your results…")
    }

    EmptyNote {
        objectName: "statsNote"
        visible: tab.stats.pastGames.count === 0 && !tab.stats.isReading
        iconPath: tab.stats.error ? Icons.warning : Icons.stats
        text: tab.stats.error
            ? qsTr("Your results cannot be shown. %1. Games that you finish are kept until that is mended.").arg(tab.stats.error)
            : qsTr("Finish a game and it appears here, with your wins, draws and losses against each opponent.")

        ConfirmSheet {
            id: removal

            property string resultId

            title: qsTr("Delete this game?")
            text: qsTr("It leaves your statistics, and can no longer be reviewed.")
            verb: qsTr("Delete")
            onConfirmed: tab.stats.remove(resultId)
        }
    }

    SharingCard {
        visible: tab.stats.pastGames.count === 0 && !tab.stats.isReading
    }

    GridLayout {
        visible: tab.stats.pastGames.count > 0
        columns: tab.columnWidth > 700 ? 2 : 1
        columnSpacing: 24
        rowSpacing: Theme.gap

        ColumnLayout {
            spacing: Theme.gap
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1

            ProgressCharts {}

            SectionTitle {
                text: qsTr("Against the computer")
            }

            ChoiceChips {
                objectName: "assistance"
                labels: [qsTr("On your own (%L1)").arg(tab.stats.unassistedCount),
                    qsTr("Assisted (%L1)").arg(tab.stats.assistedCount)]
                current: tab.stats.assisted ? 1 : 0
                fill: Theme.surface
                onChosen: index => tab.stats.assisted = index === 1
            }

            Card {
                Layout.fillWidth: true

                contentItem: ColumnLayout {
                    spacing: Theme.margin

                    Tiles {
                        model: tab.stats.totals
                        spacing: Theme.margin

                        TotalRow {}
                    }

                    Caption {
                        visible: tab.stats.totals.count === 0 || tab.stats.assisted
                        text: tab.stats.assisted
                            ? qsTr("Games with a hint, a take-back or a change of opponent are counted here.")
                            : qsTr("Games that you finish against the computer without help are counted here.")
                        wrapMode: Text.Wrap
                        Layout.fillWidth: true
                    }
                }
            }

            SharingCard {}
        }

        ColumnLayout {
            spacing: Theme.gap
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: 1

            SectionTitle {
                text: qsTr("Past games")
            }

            Tiles {
                model: tab.stats.pastGames

                PastGameRow {
                    onRemoveWanted: {
                        removal.resultId = resultId;
                        removal.open();
                    }
                }
            }

            ActionButton {
                objectName: "olderGames"
                visible: tab.stats.hasMore
                text: qsTr("Older games")
                iconPath: Icons.down
                Layout.fillWidth: true
                onClicked: tab.stats.loadMore()
            }

            ActionButton {
                objectName: "exportCsv"
                text: qsTr("Export for a spreadsheet")
                iconPath: Icons.folder
                Layout.fillWidth: true
                onClicked: exporter.choose()

                PathChooser {
                    id: exporter

                    objectName: "exporter"
                    title: qsTr("Export your results")
                    suffixToSave: "csv"
                    suggestedName: "kansosen-results"
                    onChosen: path => App.progress.exportCsv(path)
                }
            }

            Caption {
                objectName: "exportNote"
                visible: text !== ""
                text: App.progress.exportNote
                Layout.alignment: Qt.AlignHCenter
            }
        }
    }
}
