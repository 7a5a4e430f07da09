// The part of PluginManager that asks about the library which took the last run down.
#include "core/loading/plugin_manager.hpp"

#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/storage/stored_file.hpp"
#include "core/worker/crash_watch.hpp"

namespace kansosen {
namespace {

constexpr const char* crash_file_name = "crash.txt";

} // namespace

void PluginManager::read_crash_notice() {
    constexpr const char* wording =
        translatable("Kansosen closed last time because the plugin \"{1}\" {2}. "
                     "Your games were saved.");
    const Path file = m_data_folder / crash_file_name;
    std::optional<Crash> crash;
    const auto parse = [&](const std::string& content) { crash = parse_crash_record(content); };
    if (read_stored_file(file, parse, m_notify) == FileState::untouchable) {
        return;
    }
    record_crashes_in(file);
    if (!crash) {
        return;
    }
    const ProbeVerdict* verdict = m_verdicts.find(crash->library);
    const std::string name = verdict != nullptr && !verdict->description.name.empty()
                                 ? verdict->description.name
                                 : to_utf8(crash->library.filename());
    m_crash_notice = {crash->library, name,
                      localised(Text(wording, name, crash_words(crash->signal)))};
    write_log(KS_LOG_WARNING, m_crash_notice->message);
    // There is nothing to ask about a library that has gone.
    const std::vector<LibraryEntry> found = find_libraries();
    if (std::ranges::count(found, crash->library, &LibraryEntry::path) == 0) {
        m_notify(m_crash_notice->message);
        drop_crash_notice_for(crash->library);
    }
}

void PluginManager::answer_crash_notice(bool disables) {
    if (!m_crash_notice) {
        return;
    }
    const Path path = m_crash_notice->path;
    if (std::ranges::count(m_entries, path, &LibraryEntry::path) != 0) {
        set_enabled(path, !disables);
    }
    drop_crash_notice_for(path);
}

void PluginManager::drop_crash_notice_for(const Path& path) {
    if (m_crash_notice && m_crash_notice->path == path) {
        m_crash_notice.reset();
        std::error_code unwritable;
        std::filesystem::remove(m_data_folder / crash_file_name, unwritable);
    }
}

} // namespace kansosen
