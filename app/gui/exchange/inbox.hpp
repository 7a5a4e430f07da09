#pragma once

#include "gui/device/device.hpp"
#include "gui/exchange/import_controller.hpp"

#include <deque>

namespace kansosen::gui {

// What the system and other programs send to be opened. It comes at any moment, so it waits here
// until QML finds that opening it would disturb nothing.
class Inbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.inbox")
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    Inbox(Services& services, ImportController& importer, QObject* parent);
    ~Inbox() override;

    [[nodiscard]] int count() const { return static_cast<int>(m_waiting.size()); }

    // Files that wait together open as one list, since some desktops send them one at a time.
    void addFiles(const QList<QUrl>& files);

    // Does nothing while the importer is reading, or while plugins are still being loaded.
    Q_INVOKABLE void openNext();

signals:
    void countChanged();
    void arrived();
    void announced(); // On any thread: the device may have something to take.

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // Files, or else a text, or else the reason why it is neither.
    struct Item {
        QList<QUrl> files{};
        QString text{};
        QString refusal{};
    };

    void takeFromDevice();
    void addArrival(const Arrival& arrival);
    void add(Item item);

    Services& m_services;
    ImportController& m_importer;
    std::deque<Item> m_waiting;
};

} // namespace kansosen::gui
