#pragma once

#include <QObject>
#include <QVariantMap>

#include <memory>

namespace kansosen::test {

// Stands in for Android and its other apps. Their files lie in `folder`, where the URI
// content://AUTHORITY/NAME is the path "content:/AUTHORITY/NAME".
class Phone : public QObject {
    Q_OBJECT

public:
    Phone(QString folder, QObject* parent);
    ~Phone() override;

    // Becomes the app's Device. In a build for phones it is that from the start.
    Q_INVOKABLE void attach();

    // As another app's Share or Open with. The rest need attach() too.
    Q_INVOKABLE void send(const QString& text, const QStringList& uris);
    Q_INVOKABLE void setName(const QString& uri, const QString& name);

    // Each is a mode of opening files, or "share".
    Q_INVOKABLE void refuse(const QStringList& requests);

    // What the app has shared since the last call: a `text`, or a `file` with its `type`. The file
    // is a path within the folder.
    Q_INVOKABLE QVariantMap takeShared();
    Q_INVOKABLE void makeOld(const QString& path, int hours) const;

    // Whether the keyboard that Qt asks of Android for these Qt::InputMethodHints can type that.
    Q_INVOKABLE static bool hasKeysFor(int hints, const QString& text);

private:
    class System;

    QString m_folder;
    std::unique_ptr<System> m_system;
};

} // namespace kansosen::test
