import QtQuick
import Kansosen

Card {
    padding: Theme.gap
}
