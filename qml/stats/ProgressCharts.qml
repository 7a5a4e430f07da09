import QtQuick
import QtQuick.Layouts
import Kansosen

// How the player is getting on in one game, and which level to play next.
ColumnLayout {
    id: charts

    readonly property ProgressController progress: App.progress

    visible: progress.gameNames.length > 0
    spacing: Theme.gap

    SectionTitle {
        text: charts.progress.gameNames.length === 1 ? qsTr("Your progress in %1").arg(charts.progress.gameNames[0])
                                                     : qsTr("Your progress")
        Layout.fillWidth: true
    }

    ProgressGameChoice {
        progress: charts.progress
    }

    RatingCard {
        progress: charts.progress
    }

    Card {
        visible: charts.progress.advice !== ""
        Layout.fillWidth: true

        contentItem: RowLayout {
            spacing: Theme.margin

            PlainText {
                objectName: "levelAdvice"
                text: charts.progress.advice
                wrapMode: Text.Wrap
                Layout.fillWidth: true
            }

            ActionButton {
                objectName: "takeAdvice"
                text: qsTr("Level %1").arg(charts.progress.advisedLevel)
                iconPath: Icons.play
                primary: true
                onClicked: charts.progress.takeAdvice()
            }
        }
    }

    ChartCard {
        visible: charts.progress.habit !== ""
        title: qsTr("Your commonest mistake")

        Paragraph {
            objectName: "habit"
            text: charts.progress.habit
            color: Theme.accentText
        }

        Paragraph {
            text: charts.progress.habitNote
            small: true
        }
    }

    ChartCard {
        visible: charts.progress.days.count > 0
        title: qsTr("Results")
        note: qsTr("Wins up and losses down, on your own")

        ResultsChart {
            progress: charts.progress
        }
    }

    ChartCard {
        objectName: "accuracyChart"
        visible: charts.progress.accuracy.length > 0
        title: qsTr("Accuracy")
        note: charts.progress.accuracyNote

        AccuracyChart {
            progress: charts.progress
        }
    }

    ChartCard {
        visible: charts.progress.phases.count > 0
        title: qsTr("Where you slip")
        note: qsTr("Winning chances lost per move")

        Tiles {
            model: charts.progress.phases

            Item {
                id: phase

                required property string name
                required property string loss
                required property real share

                height: Theme.scaled(20)

                PlainText {
                    width: Theme.scaled(100)
                    height: phase.height
                    text: phase.name
                    oneLine: true
                    font.pixelSize: Theme.smallType
                }

                Rectangle {
                    id: bar

                    x: Theme.scaled(104)
                    y: (phase.height - height) / 2
                    width: Math.max(3, phase.share * (phase.width - x - Theme.scaled(48)))
                    height: 12
                    radius: 3
                    color: phase.share > 0.999 ? Theme.bad : Theme.dimText
                }

                Caption {
                    x: bar.x + bar.width + 6
                    height: phase.height
                    text: phase.loss
                }
            }
        }
    }

    OpeningsCard {
        openings: charts.progress.openings
    }

    Caption {
        visible: charts.progress.accuracy.length === 0
        text: qsTr("Your accuracy appears here once a game has been reviewed.")
        leftPadding: 4
        wrapMode: Text.Wrap
        Layout.fillWidth: true
    }
}
