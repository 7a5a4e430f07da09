#include "gui/exchange/inbox.hpp"

#include "gui/common/chosen_files.hpp"

#include <QCoreApplication>
#include <QFileOpenEvent>
#include <QSet>

#include <algorithm>

namespace kansosen::gui {
namespace {

constexpr int mostWaiting = 20;

} // namespace

Inbox::Inbox(Services& services, ImportController& importer, QObject* parent)
    : QObject(parent), m_services(services), m_importer(importer) {
    connect(this, &Inbox::announced, this, &Inbox::takeFromDevice, Qt::QueuedConnection);
    Device::setListener([this] { emit announced(); });
    if (Device::current() != nullptr) {
        emit announced();
    }
    QCoreApplication::instance()->installEventFilter(this);
}

Inbox::~Inbox() {
    Device::setListener({});
}

void Inbox::addFiles(const QList<QUrl>& files) {
    if (files.isEmpty()) {
        return;
    }
    if (m_waiting.empty() || m_waiting.back().files.isEmpty()) {
        add({.files = files});
        return;
    }
    QList<QUrl>& waiting = m_waiting.back().files;
    const QSet<QUrl> known(waiting.begin(), waiting.end());
    std::ranges::copy_if(files, std::back_inserter(waiting),
                         [&](const QUrl& file) { return !known.contains(file); });
    emit arrived();
}

void Inbox::openNext() {
    if (m_waiting.empty() || m_importer.isReading() ||
        m_services.workspace.libraries().is_probing()) {
        return;
    }
    const Item item = std::move(m_waiting.front());
    m_waiting.pop_front();
    emit countChanged();
    if (!item.files.isEmpty()) {
        m_importer.open(item.files);
    } else if (!item.text.isEmpty()) {
        m_importer.takeShared(item.text);
    } else {
        emit m_importer.failed(item.refusal,
                               tr("Copy the game's moves and paste them, or use Open a file."));
    }
}

// macOS names files in events, not on the command line.
bool Inbox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    addFiles({static_cast<QFileOpenEvent*>(event)->url()});
    return true;
}

void Inbox::takeFromDevice() {
    m_services.attempt([this] {
        while (const std::optional<Arrival> arrival = Device::current()->takeArrival()) {
            addArrival(*arrival);
        }
    });
}

// A text that comes with files is only their caption.
void Inbox::addArrival(const Arrival& arrival) {
    // A path could be that of the app's own data, which is private.
    const auto isProvided = [](const QString& uri) { return uri.startsWith("content://"); };
    if (!std::ranges::all_of(arrival.uris, isProvided)) {
        add({.refusal = tr("The other app sent only the file's address, not the file")});
    } else if (!arrival.uris.isEmpty()) {
        QList<QUrl> files;
        std::ranges::transform(arrival.uris, std::back_inserter(files), &urlOfContent);
        addFiles(files);
    } else if (arrival.text.trimmed().isEmpty()) {
        add({.refusal = tr("The other app sent neither a text nor a file")});
    } else {
        add({.text = arrival.text});
    }
}

void Inbox::add(Item item) {
    if (count() >= mostWaiting) {
        m_services.workspace.notify()(
            tr("No more than %1 things can wait to be opened. Send the last ones again later.")
                .arg(mostWaiting)
                .toStdString());
        return;
    }
    m_waiting.push_back(std::move(item));
    emit countChanged();
    emit arrived();
}

} // namespace kansosen::gui
