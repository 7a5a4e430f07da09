#include "app/gui/harness/desktop.hpp"

#include "core/base/files.hpp"
#include "gui/shell/startup.hpp"

#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QFontInfo>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>

namespace kansosen::test {

void Desktop::copy(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
}

void Desktop::copyFiles(const QList<QUrl>& files) {
    auto* content = new QMimeData;
    content->setUrls(files);
    QGuiApplication::clipboard()->setMimeData(content);
}

void Desktop::sendFileOpenEvent(const QUrl& file) {
    QFileOpenEvent event(file);
    QGuiApplication::sendEvent(qGuiApp, &event);
}

void Desktop::setAppState(int state) {
    emit qGuiApp->applicationStateChanged(static_cast<Qt::ApplicationState>(state));
}

QUrl Desktop::contentUri(const QString& name) {
    m_phone.attach();
    QDir().mkpath(path("content:/files"));
    return {"content://files/" + name};
}

bool Desktop::copyFile(const QUrl& source, const QString& name) const {
    QFile::remove(path(name));
    return QFile::copy(source.toLocalFile(), path(name));
}

QString Desktop::copiedText() {
    return QGuiApplication::clipboard()->text();
}

QSize Desktop::copiedImageSize() {
    return QGuiApplication::clipboard()->image().size();
}

int Desktop::drop(QObject* window, const QList<QUrl>& files, const QString& text) {
    QMimeData content;
    if (files.isEmpty()) {
        content.setText(text);
    } else {
        content.setUrls(files);
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF place(150, 200);
#else
    const QPoint place(150, 200);
#endif
    const Qt::DropActions actions = Qt::MoveAction | Qt::CopyAction;
    QDragEnterEvent entering(place, actions, &content, Qt::LeftButton, Qt::ShiftModifier);
    QGuiApplication::sendEvent(window, &entering);
    QDropEvent dropping(place, actions, &content, Qt::LeftButton, Qt::ShiftModifier);
    QGuiApplication::sendEvent(window, &dropping);
    return dropping.isAccepted() ? dropping.dropAction() : Qt::IgnoreAction;
}

int Desktop::setFontPixels(int pixels) {
    QFont font = QGuiApplication::font();
    const int before = QFontInfo(font).pixelSize();
    font.setPixelSize(pixels);
    QGuiApplication::setFont(font);
    return before;
}

void Desktop::openArguments(const QStringList& arguments) {
    gui::openFiles(m_engine, gui::filesOfArguments(arguments));
}

QUrl Desktop::write(const QString& name, const QString& content) const {
    write_file_atomically(path(name).toStdString(), content.toStdString());
    return url(name);
}

QUrl Desktop::writeZeros(const QString& name, int size) const {
    QUrl file = write(name, {});
    QFile::resize(path(name), size);
    return file;
}

QString Desktop::read(const QString& name) const {
    return QString::fromStdString(
        read_file_if_present(path(name).toStdString(), 1U << 20U).value_or(""));
}

QSize Desktop::pngSize(const QString& name) const {
    return QImage(path(name), "PNG").size();
}

bool Desktop::copyTestData(const QString& source, const QString& name) const {
    const QString data = qEnvironmentVariable("KANSOSEN_TEST_DATA");
    if (!data.isEmpty()) {
        write_file_atomically(path(name).toStdString(),
                              read_file((data + "/games/" + source).toStdString(), 1U << 20U));
    }
    return !data.isEmpty();
}

} // namespace kansosen::test
