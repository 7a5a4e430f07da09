#include "gui/device/handover.hpp"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocalSocket>
#include <QSaveFile>
#include <QThread>
#include <QUuid>

namespace kansosen::gui {
namespace {

// A request is one line, a JSON array of URLs. Any line in answer says that they were taken.
constexpr qint64 longestRequest = 4 << 20;
constexpr int handoverPatience = 10'000; // Milliseconds.
// A copy listens as soon as it has the lock. So one that cannot be reached for long is on another
// computer, or has another temporary folder.
constexpr int mostConnections = 20;

QString socketNameFor(QUuid id) {
    return "kansosen-" + id.toString(QUuid::WithoutBraces);
}

} // namespace

Handover::Handover(const QString& dataFolder)
    : m_nameFile(dataFolder + "/handover.txt"), m_lock(dataFolder + "/handover.lock") {
    QDir().mkpath(dataFolder);
    // For a crash under another host's name. The system keeps a living copy's lock at any age.
    m_lock.setStaleLockTime(handoverPatience);
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* sender = m_server.nextPendingConnection()) {
            serve(sender);
        }
    });
    becomeListener();
}

Handover::~Handover() {
    if (m_lock.isLocked()) {
        QFile::remove(m_nameFile);
    }
}

bool Handover::pass(const QList<QUrl>& files) {
    const QJsonArray urls = QJsonArray::fromStringList(
        QUrl::toStringList(files, QUrl::FormattingOptions(QUrl::FullyEncoded)));
    const QDeadlineTimer deadline(handoverPatience);
    // The other copy may not be listening yet, or may end without an answer.
    for (int tried = 0; tried < mostConnections && !deadline.hasExpired(); ++tried) {
        if (becomeListener() || m_lock.error() != QLockFile::LockFailedError) {
            return false;
        }
        QLocalSocket socket;
        socket.connectToServer(socketName());
        if (socket.waitForConnected(1000)) {
            socket.write(QJsonDocument(urls).toJson(QJsonDocument::Compact) + '\n');
            if (socket.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) {
                return true;
            }
        }
        QThread::msleep(50);
    }
    return false;
}

bool Handover::becomeListener() {
    if (m_lock.isLocked()) {
        return true;
    }
    if (!m_lock.tryLock(0)) {
        return false;
    }
    QLocalServer::removeServer(socketName()); // What a crash has left.
    const QUuid id = QUuid::createUuid();
    QSaveFile file(m_nameFile);
    if (!m_server.listen(socketNameFor(id)) || !file.open(QIODevice::WriteOnly) ||
        file.write(id.toByteArray()) < 0 || !file.commit()) {
        qWarning(
            "Files cannot be handed to this copy. %s",
            qUtf8Printable(m_server.isListening() ? file.errorString() : m_server.errorString()));
        m_server.close();
        m_lock.unlock(); // Or later copies would wait for it.
    }
    return true;
}

void Handover::serve(QLocalSocket* sender) {
    connect(sender, &QLocalSocket::disconnected, sender, &QObject::deleteLater);
    const auto answer = [this, sender] {
        if (sender->bytesAvailable() > longestRequest) {
            sender->abort();
        } else if (sender->canReadLine()) {
            const QVariant urls = QJsonDocument::fromJson(sender->readLine()).toVariant();
            sender->write("\n");
            emit received(QUrl::fromStringList(urls.toStringList()));
        }
    };
    connect(sender, &QLocalSocket::readyRead, this, answer);
    answer();
}

// Through a QUuid, so that a damaged file can name nothing but one of our sockets.
QString Handover::socketName() const {
    QFile file(m_nameFile);
    return socketNameFor(file.open(QIODevice::ReadOnly) ? QUuid(file.read(64)) : QUuid());
}

} // namespace kansosen::gui
