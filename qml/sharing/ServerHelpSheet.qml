import QtQuick

// What a stats server is for, and the two ways to come by one.
Sheet {
    title: qsTr("Get a server")

    Paragraph {
        objectName: "sharing/purpose"
        text: qsTr("A server adds up a group's results. Beside your own wins and losses against each opponent, you then see how the whole group does. Everything else in Kansosen works without one.")
    }

    SectionTitle {
        text: qsTr("Join one")
    }

    Paragraph {
        text: qsTr("If someone in your group runs a server, ask them for its address. Choose “Set up sharing” and type it in. You need no account.")
    }

    SectionTitle {
        text: qsTr("Run your own")
    }

    Paragraph {
        text: qsTr("You need a Linux computer that stays on, and that the others can reach. Install the free program kansosen-stats-server there, and give everyone its address.")
    }

    Paragraph {
        text: qsTr("The program comes with Kansosen's source code, where docs/stats-server.md has the steps.")
        small: true
    }
}
