#pragma once

#include "gui/plugins/library_summary.hpp"
#include "gui/plugins/plugin_watcher.hpp"
#include "gui/setup/option_form.hpp"

namespace kansosen::gui {

// The installed libraries, the one whose details are open, and the crash notice.
class PluginsController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.plugins")
    // For both: library
    Q_PROPERTY(kansosen::gui::RowModel* added READ added CONSTANT)
    Q_PROPERTY(kansosen::gui::RowModel* bundled READ bundled CONSTANT)
    Q_PROPERTY(kansosen::gui::LibrarySummary selected MEMBER m_selected NOTIFY selectedChanged)
    // The selected library's plugins: name, kind, summary, form
    Q_PROPERTY(kansosen::gui::RowModel* parts READ parts CONSTANT)
    Q_PROPERTY(QString folder READ folder CONSTANT)
    // Both are empty unless a plugin took the last run down and the user has yet to answer.
    Q_PROPERTY(QString crashedName READ crashedName NOTIFY librariesChanged)
    Q_PROPERTY(QString crashMessage READ crashMessage NOTIFY librariesChanged)

public:
    PluginsController(Services& services, QObject* parent);

    [[nodiscard]] RowModel* added() { return &m_added; }
    [[nodiscard]] RowModel* bundled() { return &m_bundled; }
    [[nodiscard]] RowModel* parts() { return &m_parts; }
    [[nodiscard]] QString folder() const;
    [[nodiscard]] QString crashedName() const;
    [[nodiscard]] QString crashMessage() const;

    Q_INVOKABLE void refresh();
    Q_INVOKABLE void select(const QString& path);
    Q_INVOKABLE void setEnabled(const QString& path, bool enabled);
    Q_INVOKABLE void remove(const QString& path);
    Q_INVOKABLE void answerCrash(bool disable);

signals:
    void selectedChanged();
    // Plugins have come or gone, or their options have changed.
    void librariesChanged();
    // After librariesChanged, when no library awaits its probe any more.
    void probed();

private:
    [[nodiscard]] PluginManager& libraries() const { return m_services.workspace.libraries(); }
    template <class Change> void change(Change apply);
    void showParts();

    Services& m_services;
    PluginWatcher m_watcher;
    LibrarySummary m_selected;
    // Reused and never removed, so no delegate is left pointing at a deleted one.
    std::vector<std::unique_ptr<OptionForm>> m_forms;
    RowModel m_added;
    RowModel m_bundled;
    RowModel m_parts;
};

} // namespace kansosen::gui
