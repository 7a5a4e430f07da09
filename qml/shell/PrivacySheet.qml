import QtQuick

// The privacy policy. packaging/listing/privacy.py makes docs/privacy.md from these texts.
Sheet {
    title: qsTr("Privacy")

    Paragraph {
        objectName: "privacy/summary"
        text: qsTr("Kansosen has no accounts, advertisements, tracking or crash reports, and sends nothing to its authors. It works without a network.")
    }

    SectionTitle {
        text: qsTr("On your device")
    }

    Paragraph {
        text: qsTr("It keeps your games, results, reviews, notes, progress and settings, the games that you import with their players' names, and a log of problems. It reads the clipboard only when you paste.")
    }

    Paragraph {
        text: qsTr("You can delete games in the app. On Android, uninstalling deletes everything, and nothing goes into the system's cloud backup. On a computer, delete the folder that Settings names.")
    }

    SectionTitle {
        text: qsTr("If you share your results")
    }

    Paragraph {
        text: qsTr("Sharing is off until you enter a server's address in Stats. That server then gets each game that you finish against an AI without help: a random number for the game, its rules, start and moves, your side, the AI with its version and level, and whether you resigned or ran out of time. It gets no name and no device id.")
    }

    Paragraph {
        text: qsTr("The server also sees your network address, and which games you have installed, because the app asks for their totals. The connection is encrypted only if the server's address starts with https.")
    }

    Paragraph {
        text: qsTr("Kansosen's server program keeps each game with the time when it arrived, and shows totals to anyone. It uses your network address to limit requests, and neither saves nor logs it. Whoever runs the server could record more, so choose one that you trust.")
    }

    Paragraph {
        text: qsTr("Games stay there until you choose “Take back my games” in Stats, or the server's owner removes them. Deleting a game here does not delete it there. Take them back before you uninstall, because only this device knows which are yours.")
    }

    SectionTitle {
        text: qsTr("Backups and exported files")
    }

    Paragraph {
        text: qsTr("A backup holds your own and imported games with their times and players' names, results, reviews, notes, progress and settings, but no plugin, password or consent to share. Results that you restore are never sent to a stats server. Backups and exported games go only where you send them. They are not encrypted, so anyone who has the file can read it.")
    }

    SectionTitle {
        text: qsTr("Plugins")
    }

    Paragraph {
        objectName: "privacy/plugins"
        text: qsTr("A plugin or an engine that you add is a program, which this page does not cover. It can read, change and send anything that Kansosen can. If you choose a database server to keep your results, your games and reviews go to it.")
    }

    SectionTitle {
        text: qsTr("Questions")
    }

    Paragraph {
        objectName: "privacy/questions"
        text: qsTr("Use the contact on the page where you got Kansosen. For games that you have shared, ask whoever runs the server.")
    }
}
