import QtQuick

PlainText {
    color: Theme.dimText
    font.weight: Font.DemiBold
    topPadding: Theme.gap
    leftPadding: 4
    Accessible.role: Accessible.Heading
}
