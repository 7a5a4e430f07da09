#include "gui/exchange/outgoing_files.hpp"

#include "core/base/files.hpp"

#include <QDateTime>
#include <QDir>
#include <QUuid>

namespace kansosen::gui {

QString writeOutgoingFile(const QString& folder, const QString& name, const QByteArray& bytes) {
    const QDateTime dayAgo = QDateTime::currentDateTime().addDays(-1);
    for (const QFileInfo& earlier : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (earlier.lastModified() < dayAgo) {
            QDir(earlier.filePath()).removeRecursively();
        }
    }
    QString path = folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + '/' + name;
    write_file_atomically(path_from_utf8(path.toStdString()), bytes.toStdString());
    return path;
}

} // namespace kansosen::gui
