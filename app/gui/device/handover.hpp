#pragma once

#include <QLocalServer>
#include <QLockFile>
#include <QUrl>

namespace kansosen::gui {

// Passes files from a copy of the app that is starting to the one that runs on the same data
// folder. That one holds a lock there, and writes down the random name of a socket that only its
// user may open. So neither a crash's leavings nor another user can get in the way.
class Handover : public QObject {
    Q_OBJECT

public:
    // Listens, unless another copy does.
    explicit Handover(const QString& dataFolder);
    ~Handover() override;

    // Whether another copy has taken them, which may be none. Waits for one that is still
    // starting, and takes the place of one that ends meanwhile.
    bool pass(const QList<QUrl>& files);

signals:
    void received(const QList<QUrl>& files);

private:
    bool becomeListener();
    void serve(QLocalSocket* sender);
    [[nodiscard]] QString socketName() const;

    QString m_nameFile;
    QLockFile m_lock;
    QLocalServer m_server;
};

} // namespace kansosen::gui
