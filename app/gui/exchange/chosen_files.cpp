#include "gui/exchange/chosen_files.hpp"

#include <QFileInfo>
#include <QSaveFile>

namespace kansosen::gui {
namespace {

QString nameForQFile(const QUrl& url) {
    return url.isLocalFile() ? url.toLocalFile() : url.toString(QUrl::FullyEncoded);
}

Error failureOf(const QFileDevice& file) {
    return Error(Text("{1}", file.errorString().toStdString()), KS_UNAVAILABLE);
}

std::string readChosenFile(const QUrl& url) {
    if (!namesAFile(url)) {
        throw InvalidInput("Only a file on this device can be opened");
    }
    // Opening a pipe could wait for ever.
    if (const QFileInfo info(url.toLocalFile());
        url.isLocalFile() && info.exists() && !info.isFile()) {
        throw InvalidInput(info.isDir() ? "This is a folder, not a file"
                                        : "This is not an ordinary file");
    }
    QFile file(nameForQFile(url));
    if (!file.open(QIODevice::ReadOnly)) {
        throw failureOf(file);
    }
    // A provider need not know the size, so the bytes are counted too.
    const auto checkSize = [](std::size_t size) {
        if (size > max_game_file_bytes) {
            throw InvalidInput("A file of games is limited to {1} MB", max_game_file_bytes >> 20U);
        }
        return size;
    };
    std::string bytes;
    bytes.reserve(checkSize(static_cast<std::size_t>(std::max<qint64>(file.size(), 0))));
    std::vector<char> piece(1U << 16U);
    while (const qint64 length = file.read(piece.data(), std::ssize(piece))) {
        if (length < 0) {
            throw failureOf(file);
        }
        checkSize(bytes.size() + static_cast<std::size_t>(length));
        bytes.append(piece.data(), static_cast<std::size_t>(length));
    }
    return bytes;
}

} // namespace

bool namesAFile(const QUrl& url) {
    return url.isLocalFile() || url.scheme() == "content";
}

QString fileNameOf(const QUrl& url) {
    const QString name = namesAFile(url) ? QFileInfo(nameForQFile(url)).fileName() : QString();
    return name.isEmpty() ? url.toDisplayString(QUrl::PreferLocalFile) : name;
}

QUrl urlOfArgument(const QString& argument) {
    const bool isUrl =
        !QFileInfo::exists(argument) &&
        (argument.startsWith("file:", Qt::CaseInsensitive) || argument.contains("://"));
    return isUrl ? QUrl(argument) : QUrl::fromLocalFile(QFileInfo(argument).absoluteFilePath());
}

GameSource sourceOf(const QUrl& url) {
    return {.name = fileNameOf(url).toStdString(),
            .read = [url] { return readChosenFile(url); },
            .path = url.isLocalFile()
                        ? std::optional(path_from_utf8(url.toLocalFile().toStdString()))
                        : std::nullopt};
}

void writeChosenFile(const QUrl& url, const QByteArray& bytes) {
    if (url.isLocalFile()) {
        QSaveFile file(url.toLocalFile());
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() ||
            !file.commit()) {
            throw failureOf(file);
        }
        return;
    }
    if (!namesAFile(url)) {
        throw InvalidInput("Only a file on this device can be written");
    }
    QFile file(nameForQFile(url));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Truncate) ||
        file.write(bytes) != bytes.size() || !file.flush()) {
        throw failureOf(file);
    }
    // Some providers ignore Truncate, and leave the end of a longer file in place.
    if (file.size() > bytes.size() && !file.resize(bytes.size())) {
        throw failureOf(file);
    }
}

} // namespace kansosen::gui
