#include "app/gui/harness/phone.hpp"

#include "core/base/edition.hpp"
#include "gui/device/device.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <chrono>
#include <filesystem>
#include <mutex>

namespace kansosen::test {

class Phone::System : public gui::Device {
public:
    struct State {
        QList<gui::Arrival> arrivals;
        QHash<QString, QString> names;
        QStringList refused;
        QVariantMap shared;
    };

    explicit System(QString folder) : m_folder(std::move(folder)) {}

    template <class Use> auto with(Use use) {
        const std::scoped_lock lock(m_mutex);
        return use(m_state);
    }

    std::optional<gui::Arrival> takeArrival() override {
        return with([](State& state) {
            return state.arrivals.isEmpty() ? std::nullopt
                                            : std::optional(state.arrivals.takeFirst());
        });
    }

    QString nameOf(const QString& uri) override {
        refuseUiThread();
        return with([&](State& state) { return state.names.value(uri); });
    }

    // As with many providers, "w" keeps what the file holds.
    std::unique_ptr<QFile> open(const QString& uri, const QString& mode) override {
        refuseUiThread();
        allow(mode);
        const QIODevice::OpenMode writing =
            mode == "wt" ? QIODevice::WriteOnly : QIODevice::ReadWrite;
        auto file = std::make_unique<QFile>(m_folder + '/' + uri);
        if (!file->open(mode == "r" ? QIODevice::ReadOnly : writing)) {
            throw gui::DeviceFailure("java.io.FileNotFoundException");
        }
        return file;
    }

    void shareText(const QString& text) override { share({{"text", text}}); }

    void shareFile(const QString& path, const QString& mediaType) override {
        share({{"file", QDir(m_folder).relativeFilePath(path)}, {"type", mediaType}});
    }

    [[nodiscard]] QString outgoingFolder() const override { return m_folder + "/outgoing"; }

private:
    // A real provider can take seconds to answer.
    static void refuseUiThread() {
        if (QThread::currentThread() == QCoreApplication::instance()->thread()) {
            throw gui::DeviceFailure("The UI thread waited for a provider");
        }
    }

    void allow(const QString& request) {
        if (with([&](State& state) { return state.refused.contains(request); })) {
            throw gui::DeviceFailure("Refused: " + request.toStdString());
        }
    }

    void share(const QVariantMap& content) {
        allow("share");
        with([&](State& state) { state.shared = content; });
    }

    QString m_folder;
    std::mutex m_mutex;
    State m_state;
};

Phone::Phone(QString folder, QObject* parent) : QObject(parent), m_folder(std::move(folder)) {
    if (is_mobile()) {
        attach();
    }
}

Phone::~Phone() = default;

void Phone::attach() {
    if (!m_system) {
        m_system = std::make_unique<System>(m_folder);
    }
}

void Phone::send(const QString& text, const QStringList& uris) {
    m_system->with([&](System::State& state) { state.arrivals.append({text, uris}); });
    gui::Device::announceArrival();
}

void Phone::setName(const QString& uri, const QString& name) {
    m_system->with([&](System::State& state) { state.names[uri] = name; });
}

void Phone::refuse(const QStringList& requests) {
    m_system->with([&](System::State& state) { state.refused = requests; });
}

QVariantMap Phone::takeShared() {
    return m_system->with([](System::State& state) { return std::exchange(state.shared, {}); });
}

void Phone::makeOld(const QString& path, int hours) const {
    std::filesystem::last_write_time((m_folder + '/' + path).toStdString(),
                                     std::filesystem::file_time_type::clock::now() -
                                         std::chrono::hours(hours));
}

// As QtEditText.java chooses it in Qt 6.11.
bool Phone::hasKeysFor(int hints, const QString& text) {
    const auto wanted = Qt::InputMethodHints::fromInt(hints);
    if (wanted.testFlag(Qt::ImhFormattedNumbersOnly)) {
        return text.contains(QRegularExpression(R"(^[-+]?\d*\.?\d*$)"));
    }
    return !wanted.testAnyFlags(Qt::ImhPreferNumbers | Qt::ImhDigitsOnly) ||
           text.contains(QRegularExpression(R"(^\d*$)"));
}

} // namespace kansosen::test
