import QtQuick
import QtQuick.Layouts

// Text that fills a column's width and wraps. It takes no room while it is empty.
PlainText {
    property bool small: false

    visible: text !== ""
    color: small ? Theme.dimText : Theme.text
    font.pixelSize: small ? Theme.smallType : Theme.bodyType
    elide: Text.ElideNone
    wrapMode: Text.Wrap
    Layout.fillWidth: true
}
