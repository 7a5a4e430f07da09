pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Kansosen

// The ways in and out that work on any page: keys, drops and dialogs, and the lists they lead to.
Item {
    id: exchange

    required property StackView stack
    readonly property PlayController play: (stack.currentItem as PlayPage)?.game ?? null
    readonly property ReviewController review: (stack.currentItem as ReviewPage)?.review ?? null
    readonly property PositionDisplay display: play?.display ?? review?.display ?? null

    function listInStack(): Item {
        return stack.find(item => item instanceof CollectionPage);
    }

    function showList(): void {
        if (listInStack()) {
            stack.pop(listInStack());
        } else if (review) {
            stack.replace(collectionPage); // There is one review, and the list's games will need it.
        } else {
            stack.push(collectionPage);
        }
    }

    onPlayChanged: App.exporter.play = play
    onReviewChanged: App.exporter.review = review

    Binding {
        target: App.exporter
        property: "dark"
        value: Theme.dark
    }

    Binding {
        target: App.importer
        property: "gameOnScreen"
        value: exchange.stack.currentItem instanceof PuzzlePage ? App.setup.gameId : exchange.display?.gameId ?? ""
    }

    Shortcut {
        sequences: ["Ctrl+V", "Shift+Ins"]
        onActivated: App.importer.paste()
    }

    Shortcut {
        sequence: "Ctrl+O"
        onActivated: opener.choose()
    }

    Shortcut {
        sequence: "Ctrl+C"
        enabled: exchange.display !== null
        onActivated: App.exporter.copyTranscript()
    }

    Shortcut {
        sequence: "Ctrl+S"
        enabled: exchange.display !== null
        onActivated: App.exporter.offer()
    }

    DropTarget {
        anchors.fill: parent
    }

    PathChooser {
        id: opener

        objectName: "gameOpener"
        title: qsTr("Open games")
        wantsSeveral: true
        onSeveralChosen: paths => App.importer.open(paths)
    }

    PathChooser {
        id: saver

        objectName: "gameSaver"
        title: qsTr("Save the game")
        suffixToSave: App.exporter.suffix
        suggestedName: App.exporter.suggestedName
        onChosen: path => App.exporter.saveTo(path)
    }

    Toast {
        id: toast
    }

    ImportSheets {}

    Arrivals {}

    ArchiveEntry {
        onTold: message => toast.show(message)
    }

    BackupEntry {
        onTold: message => toast.show(message)
    }

    SheetLoader {
        id: exportSheet

        sourceComponent: ExportSheet {}
    }

    Component {
        id: collectionPage

        CollectionPage {
            onBackWanted: exchange.stack.pop()
        }
    }

    Component {
        id: importedPage

        ImportedPage {
            onBackWanted: exchange.stack.pop()
        }
    }

    Connections {
        target: exchange.stack

        function onCurrentItemChanged(): void {
            if (App.importer.list.total > 0 && !exchange.listInStack()) {
                App.importer.list.clear();
            }
        }
    }

    Connections {
        target: App.importer

        function onFilesWanted(): void {
            opener.choose();
        }

        function onListOpened(): void {
            exchange.showList();
        }
    }

    Connections {
        target: App.imported

        function onPageWanted(): void {
            exchange.stack.push(importedPage);
        }
    }

    Connections {
        target: App.exporter

        function onOffered(): void {
            exportSheet.show();
        }

        function onPlaceWanted(): void {
            saver.choose();
        }

        function onDone(message: string): void {
            toast.show(message);
        }
    }
}
