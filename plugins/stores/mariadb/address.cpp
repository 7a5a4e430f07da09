#include "address.hpp"

#include <kansosen/sdk/error.hpp>

#include <cstdlib>
#include <fstream>

namespace kansosen::mariadb {
namespace {

std::optional<std::string> variable(const std::string& name) {
    const char* value = std::getenv(("KANSOSEN_MARIADB_" + name).c_str());
    return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

} // namespace

Address Address::from_environment(const std::string& chosen_file) {
    Address address{.option_file = chosen_file.empty() ? variable("OPTION_FILE") : chosen_file,
                    .host = variable("HOST"),
                    .socket = variable("SOCKET"),
                    .user = variable("USER"),
                    .password = variable("PASSWORD"),
                    .database = variable("DATABASE")};
    if (const std::optional<std::string> port = variable("PORT")) {
        try {
            address.port = static_cast<unsigned>(parse_integer(*port, 1, 65535));
        } catch (const InvalidInput& failure) {
            throw InvalidInput("{1}: {2}", std::string("KANSOSEN_MARIADB_PORT"), failure.cause());
        }
    }
    // The connector would pass over a file that it cannot read, and try the system's server.
    if (address.option_file && !std::ifstream(*address.option_file)) {
        throw InvalidInput("Cannot read the option file {1}", *address.option_file);
    }
    if (!address.option_file && !address.host && !address.socket) {
        throw InvalidInput("No database is named. Give an option file, or set "
                           "KANSOSEN_MARIADB_OPTION_FILE, KANSOSEN_MARIADB_HOST or "
                           "KANSOSEN_MARIADB_SOCKET");
    }
    return address;
}

} // namespace kansosen::mariadb
