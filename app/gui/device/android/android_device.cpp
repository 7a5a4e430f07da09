#include "gui/device/android/android_device.hpp"

#include "gui/device/android/java_device.hpp"

#include <QCoreApplication>
#include <QJniEnvironment>
#include <QJniObject>

namespace kansosen::gui {

void attachToAndroid() {
    const QJniObject context = QNativeInterface::QAndroidApplication::context();
    try {
        // Never deleted, since Java may call it until the process ends.
        new JavaDevice([] { return QJniEnvironment().jniEnv(); },
                       QJniEnvironment().findClass(JavaDevice::className), context.object());
    } catch (const DeviceFailure& failure) {
        qWarning("Nothing can be exchanged with other apps. %s", failure.what());
    }
}

} // namespace kansosen::gui
