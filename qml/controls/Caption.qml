import QtQuick

PlainText {
    color: Theme.dimText
    font.pixelSize: Theme.smallType
}
