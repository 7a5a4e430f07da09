#include "gui/sharing/server_link.hpp"

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace kansosen::gui {
namespace {

constexpr int silenceMs = 20'000;
constexpr qint64 largestAnswer = 1 << 20;

// Qt's own headers would tell the user's language, and could carry a cookie.
QNetworkRequest anonymousRequest(const QString& url) {
    QNetworkRequest request{QUrl(url)};
    request.setTransferTimeout(silenceMs);
    request.setRawHeader("User-Agent", "Kansosen");
    request.setRawHeader("Accept-Language", "*");
    request.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::ManualRedirectPolicy);
    return request;
}

QString troubleOf(int status, QNetworkReply::NetworkError error) {
    if (error == QNetworkReply::SslHandshakeFailedError) {
        return QCoreApplication::translate(
            "ServerLink", "The server's secure connection failed. Check the address.");
    }
    if (status == 0) {
        return QCoreApplication::translate("ServerLink", "The server cannot be reached.");
    }
    return status == 429 || status >= 500
               ? QCoreApplication::translate("ServerLink", "The server is busy.")
               : QCoreApplication::translate(
                     "ServerLink",
                     "That does not answer as a stats server does. Check the address.");
}

} // namespace

void ServerLink::get(const QString& url, OnAnswer onAnswer) {
    await(network().get(anonymousRequest(url)), std::move(onAnswer));
}

void ServerLink::post(const QString& url, const std::string& json, OnAnswer onAnswer) {
    QNetworkRequest request = anonymousRequest(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    await(network().post(request, QByteArray::fromStdString(json)), std::move(onAnswer));
}

void ServerLink::remove(const QString& url, OnAnswer onAnswer) {
    await(network().deleteResource(anonymousRequest(url)), std::move(onAnswer));
}

void ServerLink::cancelAll() {
    for (QNetworkReply* reply : findChildren<QNetworkReply*>()) {
        reply->disconnect(this);
        reply->abort();
        reply->deleteLater();
    }
}

QNetworkAccessManager& ServerLink::network() {
    if (m_network == nullptr) {
        m_network = new QNetworkAccessManager(this);
    }
    return *m_network;
}

void ServerLink::await(QNetworkReply* reply, OnAnswer onAnswer) {
    connect(reply, &QNetworkReply::readyRead, this, [reply] {
        if (reply->bytesAvailable() > largestAnswer) {
            reply->abort();
        }
    });
    connect(reply, &QNetworkReply::finished, this, [reply, onAnswer = std::move(onAnswer)] {
        reply->deleteLater();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        onAnswer({status, reply->isOpen() ? reply->readAll().toStdString() : "",
                  troubleOf(status, reply->error())});
    });
}

} // namespace kansosen::gui
