// What a phone's system does between the app and other apps. Any thread.
#pragma once

#include <QFile>
#include <QStringList>

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>

namespace kansosen::gui {

// In the system's words.
struct DeviceFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// What another app has shared, or has asked to have opened. None of it can be trusted.
struct Arrival {
    QString text{};
    QStringList uris{};
};

// There is one at most. Each of its virtual functions may throw DeviceFailure.
class Device {
public:
    // nullptr on a desktop.
    static Device* current();

    Device();
    virtual ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    // The listener is called, on any thread, when there is something new to take.
    static void setListener(std::function<void()> listener);
    static void announceArrival();
    // Gives each once, oldest first, including those that came before the app had started.
    virtual std::optional<Arrival> takeArrival() = 0;

    // These refuse all but the content URIs of other apps. The name is empty if none is given, and
    // the mode is Android's: "r", "w", or "wt" to truncate.
    virtual QString nameOf(const QString& uri) = 0;
    virtual std::unique_ptr<QFile> open(const QString& uri, const QString& mode) = 0;

    // These ask the player for an app to send it to. A file must lie below outgoingFolder().
    virtual void shareText(const QString& text) = 0;
    virtual void shareFile(const QString& path, const QString& mediaType) = 0;
    [[nodiscard]] virtual QString outgoingFolder() const = 0;
};

} // namespace kansosen::gui
