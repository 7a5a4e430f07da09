import QtQuick

// Opens the privacy policy over the sheet that it is in.
MenuEntry {
    objectName: "privacy"
    text: qsTr("Privacy")
    iconPath: Icons.shield
    onClicked: policy.show()

    SheetLoader {
        id: policy

        sourceComponent: PrivacySheet {}
    }
}
