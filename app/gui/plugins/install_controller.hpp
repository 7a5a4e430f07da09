#pragma once

#include "gui/common/row_model.hpp"
#include "gui/common/services.hpp"

#include <QThreadPool>
#include <QUrl>

#include <atomic>
#include <functional>

namespace kansosen::gui {

// Installs a library from a file: the warning, the checks on another thread, and how they ended.
class InstallController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.installer")
    Q_PROPERTY(Stage stage MEMBER m_stage NOTIFY changed)
    // Empty until a content URI's provider has answered.
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    // The check that is running, or the outcome.
    Q_PROPERTY(QString message MEMBER m_message NOTIFY changed)
    // From 0 to 1.
    Q_PROPERTY(double progress MEMBER m_progress NOTIFY changed)
    // check, cause
    Q_PROPERTY(kansosen::gui::RowModel* failures READ failures CONSTANT)
    // A game that has just been installed and can be played, if there is one.
    Q_PROPERTY(QString gameId MEMBER m_gameId NOTIFY changed)

public:
    enum Stage { Asking, Checking, Refused, Installed };
    Q_ENUM(Stage)

    InstallController(Services& services, QObject* parent);
    InstallController(const InstallController&) = delete;
    InstallController& operator=(const InstallController&) = delete;
    ~InstallController() override;

    [[nodiscard]] QString fileName() const { return m_fileName; }
    [[nodiscard]] RowModel* failures() { return &m_failures; }

    // Runs none of the file's code. The checks do, so they wait for start().
    Q_INVOKABLE void propose(const QUrl& file);
    Q_INVOKABLE void start();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE void copyFailures() const;

signals:
    void changed();
    void finished(); // The libraries may have changed.

private:
    using CancelFlag = std::shared_ptr<std::atomic<bool>>;

    void lookUpName(const QUrl& file);
    void postUnless(const CancelFlag& isCancelled, std::function<void()> work);
    void validate(const QUrl& file, ValidationSetup setup, const CancelFlag& isCancelled);
    // `file` keeps a temporary copy of the library in being.
    void finish(const Validation& validation, const std::shared_ptr<void>& file);
    void bringIntoUse(Answer<Installation> copied);
    void show(Stage stage, const QString& message);

    Services& m_services;
    QUrl m_file;
    QString m_fileName;
    Stage m_stage = Asking;
    QString m_message;
    double m_progress = 0;
    QString m_gameId;
    RowModel m_failures;
    CancelFlag m_isCancelled;
    CancelFlag m_isNameStale = std::make_shared<std::atomic<bool>>(false);
    Recipient m_copying;
    std::unique_ptr<QThreadPool> m_checker = std::make_unique<QThreadPool>();
};

} // namespace kansosen::gui
