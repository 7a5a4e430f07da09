import QtQuick
import Kansosen

Card {
    visible: false
}
