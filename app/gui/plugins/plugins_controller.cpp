#include "gui/plugins/plugins_controller.hpp"

#include "gui/common/qt_text.hpp"

namespace kansosen::gui {
namespace {

// Games, AIs and stores, each by name. Those that never loaded come first, to be seen.
bool isListedBefore(const LibraryEntry& left, const LibraryEntry& right) {
    const auto group = [](const LibraryEntry& entry) {
        const std::vector<PluginDescription>& plugins = entry.description.plugins;
        return plugins.empty() ? -1 : static_cast<int>(plugins.front().kind);
    };
    if (group(left) != group(right)) {
        return group(left) < group(right);
    }
    return qt(left.description.name).compare(qt(right.description.name), Qt::CaseInsensitive) < 0;
}

} // namespace

PluginsController::PluginsController(Services& services, QObject* parent)
    : QObject(parent), m_services(services), m_watcher(services, this), m_added({"library"}, this),
      m_bundled({"library"}, this), m_parts({"name", "kind", "summary", "form"}, this) {
    connect(&m_watcher, &PluginWatcher::rescanned, this, &PluginsController::librariesChanged);
    connect(this, &PluginsController::librariesChanged, this, &PluginsController::refresh);
    libraries().on_probed([this] {
        emit librariesChanged();
        m_services.attempt([this] { showParts(); });
        emit probed();
    });
}

template <class Change> void PluginsController::change(Change apply) {
    m_services.attempt(apply);
    emit librariesChanged();
    m_services.attempt([this] { showParts(); });
}

QString PluginsController::folder() const {
    return qt(to_utf8(user_plugin_folder(m_services.workspace.data_folder())));
}

QString PluginsController::crashedName() const {
    return qt(libraries().crash_notice().value_or(CrashNotice()).name);
}

QString PluginsController::crashMessage() const {
    return qt(libraries().crash_notice().value_or(CrashNotice()).message);
}

void PluginsController::refresh() {
    m_services.attempt([this] {
        std::vector<LibraryEntry> entries = libraries().list();
        std::ranges::stable_sort(entries, isListedBefore);
        QList<RowModel::Row> addedRows;
        QList<RowModel::Row> bundledRows;
        for (const LibraryEntry& entry : entries) {
            const LibrarySummary summary = summaryOf(m_services.workspace, entry);
            (entry.origin == LibraryOrigin::bundled ? bundledRows : addedRows)
                .append(RowModel::Row{QVariant::fromValue(summary)});
            if (summary.path == m_selected.path) {
                m_selected = summary;
                emit selectedChanged();
            }
        }
        m_added.setRows(addedRows);
        m_bundled.setRows(bundledRows);
    });
}

void PluginsController::select(const QString& path) {
    m_selected = {.path = path};
    refresh();
    m_services.attempt([this] { showParts(); });
}

void PluginsController::setEnabled(const QString& path, bool enabled) {
    change([&] { libraries().set_enabled(path_from_utf8(path.toStdString()), enabled); });
}

void PluginsController::remove(const QString& path) {
    change([&] { libraries().remove(path_from_utf8(path.toStdString())); });
}

void PluginsController::answerCrash(bool disable) {
    change([&] { libraries().answer_crash_notice(disable); });
}

void PluginsController::showParts() {
    QList<RowModel::Row> rows;
    for (const Plugin& plugin :
         pluginsIn(m_services.workspace.plugins(), path_from_utf8(m_selected.path.toStdString()))) {
        if (rows.size() == std::ssize(m_forms)) {
            m_forms.push_back(std::make_unique<OptionForm>(m_services, this));
            connect(m_forms.back().get(), &OptionForm::edited, this,
                    &PluginsController::librariesChanged);
        }
        OptionForm& form = *m_forms.at(rows.size());
        form.edit(plugin);
        rows.append({qt(plugin.name()), kindWord(plugin.kind()), qt(plugin.summary()),
                     QVariant::fromValue(&form)});
    }
    m_parts.setRows(rows);
}

} // namespace kansosen::gui
