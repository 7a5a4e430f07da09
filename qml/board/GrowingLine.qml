import QtQuick

// A line that is drawn during the later part of a step, once the piece that made it has arrived.
Rectangle {
    id: line

    // One of BoardLayer.newLines.
    required property var modelData
    required property real unit
    required property real progress

    readonly property real time: Math.max(0, (progress - 0.4) / 0.6)
    readonly property real dx: (modelData.x2 - modelData.x1) * unit
    readonly property real dy: (modelData.y2 - modelData.y1) * unit

    x: modelData.x1 * unit - radius
    y: modelData.y1 * unit - radius
    width: height + Math.hypot(dx, dy) * time * (2 - time)
    height: modelData.width * unit
    radius: height / 2
    color: modelData.color
    visible: time > 0
    antialiasing: true
    transform: Rotation {
        origin.x: line.radius
        origin.y: line.radius
        angle: Math.atan2(line.dy, line.dx) * 180 / Math.PI
    }
}
