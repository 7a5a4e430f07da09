#include "gui/device/device.hpp"

#include <atomic>
#include <mutex>

namespace kansosen::gui {
namespace {

std::atomic<Device*> currentDevice = nullptr;
std::mutex listenerMutex;
std::function<void()> arrivalListener;

} // namespace

Device* Device::current() {
    return currentDevice;
}

Device::Device() {
    currentDevice = this;
}

Device::~Device() {
    currentDevice = nullptr;
}

void Device::setListener(std::function<void()> listener) {
    const std::scoped_lock lock(listenerMutex);
    arrivalListener = std::move(listener);
}

void Device::announceArrival() {
    const std::scoped_lock lock(listenerMutex);
    if (arrivalListener) {
        arrivalListener();
    }
}

} // namespace kansosen::gui
