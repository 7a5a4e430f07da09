#include "gui/common/chosen_files.hpp"

#include "core/base/files.hpp"
#include "gui/device/device.hpp"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

namespace kansosen::gui {
namespace {

// The inverse of urlOfContent(). Qt's file dialog gives ordinary URLs.
QString contentUriOf(const QUrl& url) {
    return url.authority().isEmpty() ? url.path(QUrl::FullyDecoded)
                                     : url.toString(QUrl::FullyEncoded);
}

QString providedNameOf(const QString& uri) {
    constexpr qsizetype longest = 80; // Characters, which fit in any file system's 255 bytes.
    QString name;
    try {
        name = Device::current() != nullptr ? Device::current()->nameOf(uri) : QString();
    } catch (const DeviceFailure&) {
        // Opening the file will tell the player why.
    }
    if (name.isEmpty()) {
        name = QUrl::fromPercentEncoding(uri.section('?', 0, 0).toUtf8()).section(':', -1);
    }
    // A provider may give any text. Its end is kept, for the extension.
    return name.section(QRegularExpression(R"([/\\])"), -1)
        .remove(QRegularExpression(R"(\p{Cc})"))
        .right(longest);
}

// In the first of these modes that its provider accepts.
std::unique_ptr<QFile> openProvided(const QUrl& url, const QStringList& modes) {
    if (Device::current() == nullptr) {
        throw InvalidInput("Only a file on this device can be opened");
    }
    std::string cause;
    for (const QString& mode : modes) {
        try {
            return Device::current()->open(contentUriOf(url), mode);
        } catch (const DeviceFailure& failure) {
            cause = failure.what();
        }
    }
    throw Error(Text("The app that holds the file gave no access to it ({1})", cause),
                KS_UNAVAILABLE);
}

Error failureOf(const QFileDevice& file) {
    return Error(Text("{1}", file.errorString().toStdString()), KS_UNAVAILABLE);
}

std::string readChosenFile(const QUrl& url, std::size_t maxBytes, const Text& tooLarge) {
    const std::unique_ptr<QFile> opened = openChosenFile(url);
    QFile& file = *opened;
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
    const QString name = url.scheme() == "content" ? providedNameOf(contentUriOf(url))
                                                   : QFileInfo(url.toLocalFile()).fileName();
    return name.isEmpty() ? url.toDisplayString(QUrl::PreferLocalFile) : name;
}

QUrl urlOfContent(const QString& uri) {
    return QUrl::fromEncoded("content:" + QUrl::toPercentEncoding(uri));
}

QUrl urlOfArgument(const QString& argument) {
    const bool isUrl =
        !QFileInfo::exists(argument) &&
        (argument.startsWith("file:", Qt::CaseInsensitive) || argument.contains("://"));
    return isUrl ? QUrl(argument) : QUrl::fromLocalFile(QFileInfo(argument).absoluteFilePath());
}

std::unique_ptr<QFile> openChosenFile(const QUrl& url) {
    if (!namesAFile(url)) {
        throw InvalidInput("Only a file on this device can be opened");
    }
    if (!url.isLocalFile()) {
        return openProvided(url, {"r"});
    }
    // Opening a pipe could wait for ever.
    if (const QFileInfo info(url.toLocalFile()); info.exists() && !info.isFile()) {
        throw InvalidInput(info.isDir() ? "This is a folder, not a file"
                                        : "This is not an ordinary file");
    }
    auto file = std::make_unique<QFile>(url.toLocalFile());
    if (!file->open(QIODevice::ReadOnly)) {
        throw failureOf(*file);
    }
    return file;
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

BackupSource backupIn(const QUrl& url) {
    const auto open = [url] {
        const std::shared_ptr<QFile> file = openChosenFile(url);
        const auto read = [file](std::span<char> room) {
            const qint64 length = file->read(room.data(), std::ssize(room));
            if (length < 0) {
                throw failureOf(*file);
            }
            return static_cast<std::size_t>(length);
        };
        return OpenedBackup{read, static_cast<std::uint64_t>(std::max<qint64>(file->size(), 0))};
    };
    return {fileNameOf(url).toStdString(), open};
}

void copyChosenFile(const QUrl& url, const Path& copy, std::size_t maxBytes) {
    write_file_atomically(
        copy, readChosenFile(url, maxBytes,
                             Text("The file is larger than the limit of {1} MB", maxBytes >> 20U)));
}

ChosenFileWriter::ChosenFileWriter(const QUrl& url) {
    if (url.isLocalFile()) {
        m_file = std::make_unique<QSaveFile>(url.toLocalFile());
        if (!m_file->open(QIODevice::WriteOnly | QIODevice::Truncate)) {
            throw failureOf(*m_file);
        }
    } else if (namesAFile(url)) {
        // There is no folder for a draft. Not every provider knows the mode that truncates.
        m_file = openProvided(url, {"wt", "w"});
    } else {
        throw InvalidInput("Only a file on this device can be written");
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
    // In mode "w", some providers leave the end of a longer file in place.
    const bool isWhole = draft != nullptr ? draft->commit()
                                          : m_file->flush() && (m_file->size() <= m_length ||
                                                                m_file->resize(m_length));
    if (!isWhole) {
        throw failureOf(*m_file);
    }
    m_file.reset(); // A provider stores the file when it is closed.
}

void writeChosenFile(const QUrl& url, const QByteArray& bytes) {
    ChosenFileWriter writer(url);
    writer.write(bytes);
    writer.finish();
}

} // namespace kansosen::gui
