#pragma once

#include "app/gui/harness/phone.hpp"

#include <QObject>
#include <QQmlEngine>
#include <QSize>
#include <QTemporaryDir>
#include <QUrl>

namespace kansosen::test {

// What other programs do around the app: the clipboard, drags, and files in a folder of their own.
class Desktop : public QObject {
    Q_OBJECT

public:
    explicit Desktop(QQmlEngine& engine) : QObject(&engine), m_engine(engine) {}

    Phone* phone() { return &m_phone; }

    Q_INVOKABLE static void copy(const QString& text);
    Q_INVOKABLE static void copyFiles(const QList<QUrl>& files);
    Q_INVOKABLE static QString copiedText();
    Q_INVOKABLE static QSize copiedImageSize();

    // Offers a move and a copy, and gives the Qt::DropAction that the window takes.
    Q_INVOKABLE static int drop(QObject* window, const QList<QUrl>& files, const QString& text);

    // Stands in for the system's font setting, and gives the size that it had.
    Q_INVOKABLE static int setFontPixels(int pixels);

    // As main() does.
    Q_INVOKABLE void openArguments(const QStringList& arguments);

    // As macOS does.
    Q_INVOKABLE static void sendFileOpenEvent(const QUrl& file);

    // As the system does when the app leaves the screen or comes back. A Qt::ApplicationState.
    Q_INVOKABLE static void setAppState(int state);

    // Stands in for a file from Android's picker. Other calls know it as "content:/files/NAME".
    Q_INVOKABLE QUrl contentUri(const QString& name);
    Q_INVOKABLE bool copyFile(const QUrl& source, const QString& name) const;

    Q_INVOKABLE static bool wantsPictures() {
        return qEnvironmentVariableIsSet("KANSOSEN_SCREENSHOTS");
    }

    Q_INVOKABLE QString path(const QString& name) const { return m_folder.filePath(name); }
    Q_INVOKABLE QUrl url(const QString& name) const { return QUrl::fromLocalFile(path(name)); }
    Q_INVOKABLE QUrl write(const QString& name, const QString& content) const;
    Q_INVOKABLE QUrl writeZeros(const QString& name, int size) const;
    Q_INVOKABLE QString read(const QString& name) const;
    Q_INVOKABLE QSize pngSize(const QString& name) const;

    // Copies a file from KANSOSEN_TEST_DATA's games. False if that is not set.
    Q_INVOKABLE bool copyTestData(const QString& source, const QString& name) const;

private:
    QQmlEngine& m_engine;
    QTemporaryDir m_folder;
    Phone m_phone{m_folder.path(), this};
};

} // namespace kansosen::test
