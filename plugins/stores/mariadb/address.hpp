// Where the database is, and who logs in. No password is an option, since those are stored and
// shown as they are.
#pragma once

#include <optional>
#include <string>

namespace kansosen::mariadb {

// Whatever is absent comes from the option file.
struct Address {
    std::optional<std::string> option_file{};
    std::optional<std::string> host{};
    std::optional<std::string> socket{};
    std::optional<std::string> user{};
    std::optional<std::string> password{};
    std::optional<std::string> database{};
    unsigned port = 0;

    // From the KANSOSEN_MARIADB_ variables, and `chosen_file` unless that is empty. Throws
    // InvalidInput if they name no server.
    static Address from_environment(const std::string& chosen_file);
};

} // namespace kansosen::mariadb
