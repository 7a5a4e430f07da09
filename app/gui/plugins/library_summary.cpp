#include "gui/plugins/library_summary.hpp"

#include "gui/common/qt_text.hpp"

#include <QCoreApplication>

namespace kansosen::gui {
namespace {

struct LibraryWords {
    Q_DECLARE_TR_FUNCTIONS(LibrarySummary)
};

QString noteOnSharing(const SharedId& shared, LibraryOrigin origin) {
    return (origin == LibraryOrigin::bundled
                ? LibraryWords::tr("Your own \"%1\" was here first. Choose \"%2\" to use this one.")
                : LibraryWords::tr(
                      "Kansosen now has a \"%1\" too, listed as \"%2\". Yours keeps its "
                      "games and results."))
        .arg(qt(shared.id), qt(shared.bundled_name));
}

QString noteOn(const Workspace& workspace, const LibraryEntry& entry) {
    if (!entry.error.empty()) {
        return LibraryWords::tr("%1.").arg(qt(entry.error));
    }
    if (entry.awaits_probe) {
        return LibraryWords::tr("Checking it…");
    }
    if (entry.needs_restart) {
        return LibraryWords::tr("Its file has changed. Restart Kansosen to use the new one.");
    }
    for (const Plugin& plugin : pluginsIn(workspace.plugins(), entry.path)) {
        const OptionValues values =
            completed_values(plugin.options(), workspace.choices().options_for(plugin));
        for (const ks_option* option : plugin.options()) {
            if ((option->flags & KS_OPTION_REQUIRED) != 0 && values.at(option->key).empty()) {
                return LibraryWords::tr("Fill in \"%1\" to use it.")
                    .arg(qt(plugin.library().translated(option->label)));
            }
        }
    }
    return entry.shared_id ? noteOnSharing(*entry.shared_id, entry.origin) : QString();
}

} // namespace

LibrarySummary summaryOf(const Workspace& workspace, const LibraryEntry& entry) {
    const std::vector<PluginDescription>& plugins = entry.description.plugins;
    QStringList kinds;
    for (const PluginDescription& plugin : plugins) {
        kinds << kindWord(plugin.kind);
    }
    kinds.removeDuplicates();
    QStringList facts{kinds.join(LibraryWords::tr(", ")), qt(entry.description.version),
                      qt(entry.description.author)};
    facts.removeAll(QString());

    const std::optional<CrashNotice>& crash = workspace.libraries().crash_notice();
    const bool hasCrashed = crash && crash->path == entry.path;
    return {.path = qt(to_utf8(entry.path)),
            .fileName = qt(to_utf8(entry.path.filename())),
            .name = qt(entry.description.name),
            .kind = plugins.empty() ? "" : kind_name(plugins.front().kind),
            .facts = facts.join(" · "),
            .version = qt(entry.description.version),
            .author = qt(entry.description.author),
            .note = hasCrashed ? LibraryWords::tr("It crashed last time, so it was not started.")
                               : noteOn(workspace, entry),
            .isFaulty = hasCrashed || !entry.error.empty(),
            .isOn = entry.is_enabled && !hasCrashed,
            .isRemovable = entry.origin == LibraryOrigin::user};
}

QString kindWord(PluginKind kind) {
    if (kind == PluginKind::game) {
        return LibraryWords::tr("Game");
    }
    return kind == PluginKind::ai ? LibraryWords::tr("AI") : LibraryWords::tr("Stats store");
}

std::vector<Plugin> pluginsIn(const Registry& registry, const Path& library) {
    std::vector<Plugin> found;
    const auto addFrom = [&](const auto& plugins) {
        std::ranges::copy_if(plugins, std::back_inserter(found), [&](const Plugin& plugin) {
            return plugin.library().path() == library;
        });
    };
    addFrom(registry.games());
    addFrom(registry.strategies());
    addFrom(registry.stores());
    return found;
}

} // namespace kansosen::gui
