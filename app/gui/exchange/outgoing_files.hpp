#pragma once

#include <QString>

namespace kansosen::gui {

// Writes a file for another app to read, and gives its path. That app may read it much later, so
// each has a folder of its own below `folder`, and stays for at least a day. Throws Error.
QString writeOutgoingFile(const QString& folder, const QString& name, const QByteArray& bytes);

} // namespace kansosen::gui
