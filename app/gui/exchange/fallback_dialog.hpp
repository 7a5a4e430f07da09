#pragma once

#include <QFileInfo>
#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// Where the system has no file dialog, Qt shows a popup of its own, which QML cannot reach.
class FallbackDialog : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    using QObject::QObject;

    // For the dialog that is open in this window. nullptr if it is the system's.
    Q_INVOKABLE static QObject* popupIn(QObject* window) {
        for (QObject* child : window->children()) {
            if (child->inherits("QQuickDialog") && child->property("visible").toBool()) {
                return child;
            }
        }
        return nullptr;
    }

    // Qt 6.4's popup gives a name that was typed as a path, without a scheme.
    Q_INVOKABLE static QUrl mended(const QUrl& file) {
        return file.isRelative() ? QUrl::fromLocalFile(QUrl::fromPercentEncoding(file.toEncoded()))
                                 : file;
    }

    // Whether the popup has accepted a file that exists without asking, as Qt 6.4's does.
    Q_INVOKABLE static bool replacesUnasked(QObject* popup, const QUrl& file) {
        return popup != nullptr && popup->findChild<QObject*>("confirmationDialog") == nullptr &&
               QFileInfo::exists(file.toLocalFile());
    }
};

} // namespace kansosen::gui
