// The user's choices, as texts under keys such as "theme" or "game/othello/analyst".
#pragma once

#include "core/base/event_queue.hpp"
#include "core/base/paths.hpp"

#include <map>

namespace kansosen {

class Preferences {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Preferences(Path file, Notify notify);

    [[nodiscard]] std::string get(std::string_view key, std::string_view fallback = {}) const;

    // The values whose keys start with `prefix`, under the rest of their keys.
    [[nodiscard]] Values under(std::string_view prefix) const;

    // Saves at once, keeping what another process has changed. An empty value removes its key. If
    // saving fails the user is told once, and the values hold until the program ends.
    void set(const Values& changes);
    void set(const std::string& key, const std::string& value) { set(Values{{key, value}}); }

private:
    bool load();

    Path m_file;
    Notify m_notify;
    Values m_values;
    Values m_unsaved;
    bool m_has_complained = false;
};

} // namespace kansosen
