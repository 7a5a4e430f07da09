// The user's choices, as texts under keys such as "theme" or "game/othello/analyst".
#pragma once

#include "core/base/work_queue.hpp"
#include "core/storage/preference_file.hpp"

namespace kansosen {

class Preferences {
public:
    using Values = PreferenceFile::Values;

    Preferences(Path file, Notify notify, WorkQueue& disk);

    [[nodiscard]] std::string get(std::string_view key, std::string_view fallback = {}) const;

    [[nodiscard]] const Values& values() const { return m_values; }

    // The values whose keys start with `prefix`, under the rest of their keys.
    [[nodiscard]] Values under(std::string_view prefix) const;

    // Holds at once, and is saved on the disk's queue, keeping what another process has changed. An
    // empty value removes its key. If saving fails, the values hold until the program ends.
    void set(Values changes);
    void set(const std::string& key, const std::string& value) { set(Values{{key, value}}); }

    // Takes in what another copy of the program has changed, and then calls `then`.
    void reload(Recipient& recipient, std::function<void()> then);
    // For work on the disk's queue: what the file has at this moment.
    [[nodiscard]] Values read_afresh() const { return m_file->reload(); }

private:
    WorkQueue& m_disk;
    std::shared_ptr<PreferenceFile> m_file; // Used on the disk's queue.
    Values m_values;
    Recipient m_saving;
};

} // namespace kansosen
