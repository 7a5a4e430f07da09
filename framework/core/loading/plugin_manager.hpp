// The libraries in the plugin folders: finding, probing, enabling, installing and removing them.
#pragma once

#include "core/loading/plugin_ids.hpp"
#include "core/loading/validation.hpp"
#include "core/loading/verdict_file.hpp"
#include "core/plugins/registry.hpp"
#include "core/storage/preferences.hpp"

namespace kansosen {

constexpr std::size_t max_library_bytes = std::size_t{512} << 20U;

enum class Program {
    // Is told once of each refused library, and leaves and reads the crash notice.
    app,
    // Names a plugin that crashes on standard error, and leaves those messages to the app.
    command_line
};

enum class LibraryOrigin { bundled, user, search_path };

// An id that is the user's, and that a bundled plugin has too.
struct SharedId {
    std::string id{};
    std::string bundled_name{}; // Under which the bundled plugin is offered.
};

struct LibraryEntry {
    Path path{};
    LibraryOrigin origin = LibraryOrigin::user;
    // If the library has never loaded, this has only the file's name.
    LibraryDescription description{};
    bool is_enabled = true;
    bool is_in_use = false;    // Its games, AIs and stores are in the registry.
    bool awaits_probe = false; // Its own, or that of a library which may have had its id first.
    // The file has changed since this run loaded it, and the new one is used from the next start.
    bool needs_restart = false;
    std::string error{}; // Why it was refused, as sentences without the last full stop.
    std::optional<SharedId> shared_id{}; // On both libraries.
};

struct CrashNotice {
    Path path{};
    std::string name{};    // The library's.
    std::string message{}; // For the user, in whole sentences.
};

struct Installation {
    Validation validation{};
    Path target{};

    // Any thread. Throws Error.
    void copy_into_place() const;
};

// One thread only. Every change shows in list() and registry() at once; a game in progress keeps
// the Game that it has. Failures throw Error.
class PluginManager {
public:
    // Bundled libraries are loaded without a probe. The probes of the others have a thread of their
    // own, as a WorkQueue with that dispatcher would.
    PluginManager(Path data_folder, Preferences& preferences, Notify notify, Program program,
                  WorkQueue& disk, Dispatcher to_owner);

    // Called when probes have ended, and list() and registry() show what they found.
    void on_probed(std::function<void()> listener) { m_on_probed = std::move(listener); }
    [[nodiscard]] bool is_probing() const { return m_probing.is_waiting(); }

    [[nodiscard]] const Registry& registry() const { return m_registry; }

    // In the order of loading, and in the language of the last scan.
    [[nodiscard]] const std::vector<LibraryEntry>& list() const { return m_entries; }

    // Follows the folders. A new library comes into use when its probe has ended.
    void rescan();

    // Remembered. Enabling also gives a library that crashed or hung in the probe another try.
    void set_enabled(const Path& path, bool is_enabled);

    // Deletes one of the user's libraries. Its saved games and results stay.
    void remove(const Path& path);

    // To install a file, pass this to validate_library() on another thread, and its answer to
    // plan_install(). That function is in conformance/validation, in the target
    // kansosen_conformance.
    [[nodiscard]] ValidationSetup validation_setup() const;

    // Finds a library that passed its place in the user's folder, which is that of an earlier
    // edition if there is one. Refuses ids that another library has.
    Installation plan_install(const Validation& validation);

    // After copy_into_place(). Loads the library unless the entry says `needs_restart`.
    LibraryEntry finish_install(const Installation& installation);

    // The library that took the last run down. It stays unloaded until the notice is answered.
    [[nodiscard]] const std::optional<CrashNotice>& crash_notice() const { return m_crash_notice; }
    void answer_crash_notice(bool disables);

private:
    void take_stock(std::vector<LibraryEntry> found);
    void note(const Verdicts& probed);
    [[nodiscard]] std::vector<LibraryEntry> find_libraries() const;
    [[nodiscard]] bool is_wanted(const LibraryEntry& entry) const;
    [[nodiscard]] std::vector<Path> in_need_of_probe(const std::vector<LibraryEntry>& found) const;
    [[nodiscard]] const LibraryEntry& entry_at(const Path& path) const;
    void withdraw_unwanted(std::vector<LibraryEntry>& found);
    void examine(LibraryEntry& entry);
    const Library& loaded(const Path& path);
    void bring_into_use(LibraryEntry& entry, const std::vector<LibraryEntry>& found);
    void report_refusals();

    void settle_ids(std::vector<LibraryEntry>& found);
    void rename_bundled(std::vector<LibraryEntry>& found) const;
    [[nodiscard]] bool gives_way(const LibraryEntry& entry, PluginKind kind,
                                 std::string_view id) const;

    void read_crash_notice();
    void drop_crash_notice_for(const Path& path);
    [[nodiscard]] Path place_for(const Validation& validation) const;

    Path m_data_folder;
    Preferences& m_preferences;
    Notify m_notify;
    Program m_program;
    std::function<void()> m_on_probed = [] {};
    VerdictFile m_verdicts;
    PluginIds m_ids;
    Registry m_registry;
    std::map<Path, Library> m_loaded;
    std::set<Path> m_in_use;
    std::vector<LibraryEntry> m_entries;
    std::optional<CrashNotice> m_crash_notice;
    Recipient m_probing;
    WorkQueue m_prober;
};

} // namespace kansosen
