// The file behind Preferences, which another copy of the program may be changing too.
#pragma once

#include "core/base/event_queue.hpp"
#include "core/base/paths.hpp"

#include <map>

namespace kansosen {

// One thread at a time.
class PreferenceFile {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    PreferenceFile(Path file, Notify notify);

    [[nodiscard]] const Values& values() const { return m_values; }

    // Writes the changes over what the file has now, with any that could not be written before. An
    // empty value removes its key. If that fails the user is told once.
    void save(const Values& changes);

    // Takes in what another copy of the program has changed.
    const Values& reload();

private:
    bool load();

    Path m_file;
    Notify m_notify;
    Values m_values;
    Values m_unsaved;
    bool m_has_complained = false;
};

} // namespace kansosen
