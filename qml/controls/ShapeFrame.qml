import QtQuick

// Holds shapes. The software renderer draws a wholly clipped shape, as in a scrolled list, unless
// it is in a layer.
Item {
    id: frame

    default property alias shapes: content.data
    property bool isLayered: true

    layer.enabled: GraphicsInfo.api === GraphicsInfo.Software && visible && isLayered
    // On a scaled screen, Qt 6.4's usual mirroring moves the shapes out of the layer. So that is
    // left out, and done below.
    layer.textureMirroring: ShaderEffectSource.NoMirroring

    children: Item {
        id: content

        anchors.fill: parent

        transform: Scale {
            origin.y: frame.height / 2
            yScale: frame.layer.enabled ? -1 : 1
        }
    }
}
