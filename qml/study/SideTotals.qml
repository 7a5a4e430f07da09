pragma ComponentBehavior: Bound

import QtQuick
import Kansosen
import Kansosen.Board

// Each side's accuracy and losses, where the game is solved from, and the headings of the moves.
Column {
    id: totals

    required property GameNumbers numbers
    required property BoardModel board
    required property int moveColumns
    readonly property list<string> headings: numbers.countsPoints ? [qsTr("Accuracy"), qsTr("Lost"), qsTr("In endgame")] : [qsTr("Accuracy"), qsTr("Mistakes")]
    readonly property real nameWidth: Math.round(0.26 * width)
    readonly property real figureWidth: Math.floor((width - nameWidth - Theme.gap) / headings.length)

    component Figure: Caption {
        oneLine: true
        horizontalAlignment: Text.AlignRight
        Accessible.ignored: true
    }

    spacing: 2

    Row {
        x: totals.nameWidth

        Repeater {
            model: totals.headings.length

            Figure {
                required property int index

                width: totals.figureWidth
                text: totals.headings[index] ?? ""
                font.pixelSize: Theme.tinyType
            }
        }
    }

    Repeater {
        model: totals.numbers.sides

        Row {
            id: side

            required property int seat
            required property string name
            required property string accuracy
            required property string mistakes
            required property string lost
            required property string lostInEndgame
            readonly property list<string> figures: totals.numbers.countsPoints ? [accuracy, lost, lostInEndgame] : [accuracy, mistakes]

            objectName: `sideTotals/${seat}`
            Accessible.role: Accessible.StaticText
            Accessible.name: [name, ...Array.from(totals.headings).map((heading, index) => `${heading} ${figures[index]}`)].join(", ")

            SeatIcon {
                width: Theme.scaled(20)
                height: width
                model: totals.board
                seat: side.seat
                dark: Theme.dark
            }

            Figure {
                width: totals.nameWidth - Theme.scaled(20)
                height: Theme.scaled(20)
                leftPadding: 6
                text: side.name
                color: Theme.text
                horizontalAlignment: Text.AlignLeft
            }

            Repeater {
                model: side.figures.length

                Figure {
                    required property int index

                    width: totals.figureWidth
                    height: Theme.scaled(20)
                    text: side.figures[index] ?? ""
                    color: Theme.text
                    font.weight: Font.DemiBold
                }
            }
        }
    }

    Caption {
        objectName: "solvedFrom"
        width: totals.width
        visible: text !== ""
        text: totals.numbers.solved
        wrapMode: Text.Wrap
        color: Theme.accentText
        font.pixelSize: Theme.tinyType
    }

    Row {
        visible: totals.numbers.moves.count > 0
        topPadding: 4

        Repeater {
            model: totals.moveColumns

            Row {
                width: Math.floor(totals.width / totals.moveColumns)
                layoutDirection: Qt.RightToLeft
                rightPadding: 6

                Figure {
                    width: Theme.scaled(40)
                    text: qsTr("Lost")
                    font.pixelSize: Theme.tinyType
                }

                Figure {
                    text: qsTr("Value")
                    font.pixelSize: Theme.tinyType
                }
            }
        }
    }
}
