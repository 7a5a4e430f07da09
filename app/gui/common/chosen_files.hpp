// Files as dialogs, drops and the command line name them: by file: URL, or on Android by content:
// URI, which only the Device can open. Any thread.
#pragma once

#include "core/backup/backup_source.hpp"
#include "core/exchange/importing.hpp"

#include <QFile>
#include <QUrl>

namespace kansosen::gui {

bool namesAFile(const QUrl& url);
// Without folders. For a content URI it waits for the provider, as sourceOf() does.
QString fileNameOf(const QUrl& url);

// Keeps every character of a content URI. QUrl would put its authority in lower case, which to
// Android is another provider.
QUrl urlOfContent(const QString& uri);

// From a path or a URL.
QUrl urlOfArgument(const QString& argument);

// To read in pieces. It may be a pipe, which has no size. Throws Error with the cause.
std::unique_ptr<QFile> openChosenFile(const QUrl& url);

// Reading it refuses a file past the limit, and never takes in more than that.
GameSource sourceOf(const QUrl& url);

// It is read in pieces.
BackupSource backupIn(const QUrl& url);

// For a file that must have a path. Refuses more than `maxBytes`. Throws Error with the cause.
void copyChosenFile(const QUrl& url, const Path& copy, std::size_t maxBytes);

// Writes in pieces. A local file keeps its old content until finish() succeeds, and nothing may
// follow that. Each call throws Error with the cause.
class ChosenFileWriter {
public:
    explicit ChosenFileWriter(const QUrl& url);

    void write(const QByteArray& bytes);
    void finish();

private:
    std::unique_ptr<QFileDevice> m_file;
    qint64 m_length = 0;
};

void writeChosenFile(const QUrl& url, const QByteArray& bytes);

} // namespace kansosen::gui
