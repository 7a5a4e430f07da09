#pragma once

#include <QObject>

#include <functional>

class QNetworkAccessManager;
class QNetworkReply;

namespace kansosen::gui {

// Requests to a stats server, none of which blocks.
class ServerLink : public QObject {
public:
    struct Answer {
        int status = 0; // 0 if none came.
        std::string body{};
        QString trouble{}; // For people, unless the status is a success.
    };
    using OnAnswer = std::function<void(const Answer&)>;

    using QObject::QObject;

    void get(const QString& url, OnAnswer onAnswer);
    void post(const QString& url, const std::string& json, OnAnswer onAnswer);

    void remove(const QString& url, OnAnswer onAnswer);

    // Their answers never come.
    void cancelAll();

private:
    QNetworkAccessManager& network();
    void await(QNetworkReply* reply, OnAnswer onAnswer);

    QNetworkAccessManager* m_network = nullptr; // Made at first use: it loads TLS.
};

} // namespace kansosen::gui
