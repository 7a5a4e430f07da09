import QtQuick
import Kansosen

// The listing's composed pictures, one at a time. Each unit here is two pixels.
Window {
    id: artwork

    required property var listing
    // "icon", "feature", or the name of a screen.
    property string subject: "icon"
    readonly property color felt: listing.icon.background
    readonly property bool fits: caption.contentWidth <= caption.width && tagline.contentWidth <= tagline.width

    function screen(name: string): url {
        return `${listing.url}/screens/${name}.png`;
    }

    Rectangle {
        anchors.fill: parent

        gradient: Gradient {
            GradientStop { position: 0; color: artwork.felt }
            GradientStop { position: 1; color: Qt.darker(artwork.felt, 1.9) }
        }
    }

    LauncherIcon {
        id: icon

        visible: artwork.subject === "icon"
        drawing: artwork.listing.icon
        width: 256
    }

    Item {
        id: feature

        anchors.fill: parent
        visible: artwork.subject === "feature"

        Column {
            x: 32
            anchors.verticalCenter: parent.verticalCenter
            spacing: 6

            PlainText {
                text: "Kansosen"
                color: "white"
                font.pixelSize: 38
                font.weight: Font.Bold
            }

            PlainText {
                id: tagline

                width: 200
                text: artwork.listing.captions.feature
                color: "#ffd98a"
                elide: Text.ElideNone
                font.pixelSize: 20
                font.weight: Font.DemiBold
            }
        }

        Handset {
            x: 376
            y: 44
            scale: 0.29
            source: feature.visible ? artwork.screen("play") : ""
        }

        Handset {
            x: 244
            y: 22
            scale: 0.29
            source: feature.visible ? artwork.screen("review") : ""
        }
    }

    Item {
        id: poster

        anchors.fill: parent
        visible: !icon.visible && !feature.visible

        PlainText {
            id: caption

            x: 30
            width: parent.width - 2 * x
            height: handset.y - 12
            text: poster.visible ? artwork.listing.captions[artwork.subject] : ""
            color: "white"
            elide: Text.ElideNone
            horizontalAlignment: Text.AlignHCenter
            lineHeightMode: Text.FixedHeight
            lineHeight: 46
            font.pixelSize: 36
            font.weight: Font.Bold
        }

        Handset {
            id: handset

            x: Math.round((parent.width - width * scale) / 2)
            y: 146
            scale: 0.93
            source: poster.visible ? artwork.screen(artwork.subject) : ""
        }
    }
}
