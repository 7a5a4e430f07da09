pragma ComponentBehavior: Bound

import QtQuick
import Kansosen

// The whole form for a plugin's options.
Tiles {
    id: fields

    required property OptionForm form

    model: form.fields

    OptionField {
        form: fields.form
    }
}
