#pragma once

#include "gui/device/device.hpp"

#include <jni.h>

namespace kansosen::gui {

// Calls Device.java. It uses plain JNI, so that tools/ports/android-java can run it on any JVM.
class JavaDevice : public Device {
public:
    static constexpr const char* className = "org/kansosen/Device";

    // Gives the calling thread's environment, and attaches the thread if need be.
    using Environment = JNIEnv* (*)();

    // It keeps the class and Android's Context for as long as the process runs.
    JavaDevice(Environment environment, jclass javaClass, jobject context);

    std::optional<Arrival> takeArrival() override;
    QString nameOf(const QString& uri) override;
    std::unique_ptr<QFile> open(const QString& uri, const QString& mode) override;
    void shareText(const QString& text) override;
    void shareFile(const QString& path, const QString& mediaType) override;
    [[nodiscard]] QString outgoingFolder() const override;

private:
    Environment m_environment;
    jclass m_class;
    jobject m_context;
};

} // namespace kansosen::gui
