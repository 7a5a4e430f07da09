import QtQuick

PlainText {
    font.pixelSize: Theme.headingType
    font.weight: Font.DemiBold
}
