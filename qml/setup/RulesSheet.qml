import QtQuick

// A game's own account of how it is played.
Sheet {
    property alias text: rules.text

    title: qsTr("How to play")

    Paragraph {
        id: rules

        objectName: "rules"
        lineHeight: 1.15
    }

    Spoken {
        text: rules.visible ? rules.text : ""
    }
}
