// Files as dialogs, drops and the command line name them: by file: URL, or on Android by content:
// URI, which only QFile can open. Any thread.
#pragma once

#include "core/exchange/importing.hpp"

#include <QUrl>

namespace kansosen::gui {

bool namesAFile(const QUrl& url);
QString fileNameOf(const QUrl& url);

// From a path or a URL.
QUrl urlOfArgument(const QString& argument);

// Reading it refuses a file past the limit, and never takes in more than that.
GameSource sourceOf(const QUrl& url);

// A local file keeps its old content if this fails. Throws Error with the cause.
void writeChosenFile(const QUrl& url, const QByteArray& bytes);

} // namespace kansosen::gui
