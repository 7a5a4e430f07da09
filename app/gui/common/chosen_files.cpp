#include "gui/common/chosen_files.hpp"

#include "core/base/files.hpp"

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

std::string readChosenFile(const QUrl& url, std::size_t maxBytes, const Text& tooLarge) {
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
    const auto checkSize = [&](std::size_t size) {
        if (size > maxBytes) {
            throw InvalidInput("{1}", tooLarge);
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
            .read =
                [url] {
                    return readChosenFile(
                        url, max_game_file_bytes,
                        Text("A file of games is limited to {1} MB", max_game_file_bytes >> 20U));
                },
            .path = url.isLocalFile()
                        ? std::optional(path_from_utf8(url.toLocalFile().toStdString()))
                        : std::nullopt};
}

void copyChosenFile(const QUrl& url, const Path& copy, std::size_t maxBytes) {
    write_file_atomically(
        copy, readChosenFile(url, maxBytes,
                             Text("The file is larger than the limit of {1} MB", maxBytes >> 20U)));
}

ChosenFileWriter::ChosenFileWriter(const QUrl& url) {
    if (url.isLocalFile()) {
        m_file = std::make_unique<QSaveFile>(url.toLocalFile());
    } else if (namesAFile(url)) {
        m_file = std::make_unique<QFile>(nameForQFile(url)); // There is no folder for a draft.
    } else {
        throw InvalidInput("Only a file on this device can be written");
    }
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Truncate)) {
        throw failureOf(*m_file);
    }
}

void ChosenFileWriter::write(const QByteArray& bytes) {
    if (m_file->write(bytes) != bytes.size()) {
        throw failureOf(*m_file);
    }
    m_length += bytes.size();
}

void ChosenFileWriter::finish() {
    auto* draft = qobject_cast<QSaveFile*>(m_file.get());
    // Qt does not pass Truncate on, and some providers then leave the end of a longer file in
    // place.
    const bool isWhole = draft != nullptr ? draft->commit()
                                          : m_file->flush() && (m_file->size() <= m_length ||
                                                                m_file->resize(m_length));
    if (!isWhole) {
        throw failureOf(*m_file);
    }
}

void writeChosenFile(const QUrl& url, const QByteArray& bytes) {
    ChosenFileWriter writer(url);
    writer.write(bytes);
    writer.finish();
}

} // namespace kansosen::gui
