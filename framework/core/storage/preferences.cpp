#include "core/storage/preferences.hpp"

namespace kansosen {

Preferences::Preferences(Path file, Notify notify, WorkQueue& disk)
    : m_disk(disk), m_file(std::make_shared<PreferenceFile>(std::move(file), std::move(notify))),
      m_values(m_file->values()) {}

std::string Preferences::get(std::string_view key, std::string_view fallback) const {
    const auto found = m_values.find(key);
    return found != m_values.end() ? found->second : std::string(fallback);
}

Preferences::Values Preferences::under(std::string_view prefix) const {
    Values found;
    for (const auto& [key, value] : m_values) {
        if (key.starts_with(prefix)) {
            found[key.substr(prefix.size())] = value;
        }
    }
    return found;
}

void Preferences::reload(Recipient& recipient, std::function<void()> then) {
    m_disk.change(
        m_saving, [file = m_file] { return file->reload(); },
        [this](Answer<Values> stored) { m_values = stored.get(); });
    m_disk.ask(
        recipient, [] { return true; }, [then = std::move(then)](const Answer<bool>&) { then(); });
}

void Preferences::set(Values changes) {
    std::erase_if(changes,
                  [this](const auto& change) { return get(change.first) == change.second; });
    for (const auto& [key, value] : changes) {
        m_values[key] = value;
    }
    std::erase_if(m_values, [](const auto& entry) { return entry.second.empty(); });
    m_saving.drop_awaited(); // An earlier save's answer lacks these changes.
    m_disk.change(
        m_saving,
        [file = m_file, changes = std::move(changes)] {
            file->save(changes);
            return file->values();
        },
        [this](Answer<Values> merged) { m_values = merged.get(); });
}

} // namespace kansosen
