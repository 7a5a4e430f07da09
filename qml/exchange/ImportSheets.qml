pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// What the importer has to say or ask while it reads, and afterwards.
Item {
    id: sheets

    property string cause
    property string advice
    property string notes
    property string file
    property list<string> names

    // Most readings are over before a sheet could be read.
    Timer {
        interval: 200
        running: App.importer.isReading
        onTriggered: readingSheet.show()
    }

    SheetLoader {
        id: readingSheet

        sourceComponent: ReadingSheet {}
    }

    SheetLoader {
        id: failureSheet

        sourceComponent: ImportFailureSheet {
            cause: sheets.cause
            advice: sheets.advice
        }
    }

    SheetLoader {
        id: choiceSheet

        sourceComponent: GameChoiceSheet {
            file: sheets.file
            names: sheets.names
        }
    }

    SheetLoader {
        id: notesSheet

        sourceComponent: ImportNotesSheet {
            notes: sheets.notes
        }
    }

    // What could not be opened is of no more interest when the next try comes.
    Connections {
        target: App.inbox

        function onArrived(): void {
            failureSheet.sheet?.close();
        }
    }

    Connections {
        target: App.importer

        function onFailed(cause: string, advice: string): void {
            sheets.cause = cause;
            sheets.advice = advice;
            failureSheet.show();
        }

        function onGameWanted(file: string, names: var): void {
            sheets.file = file;
            sheets.names = names;
            choiceSheet.show();
        }

        function onNoted(notes: string): void {
            sheets.notes = notes;
            notesSheet.show();
        }
    }
}
