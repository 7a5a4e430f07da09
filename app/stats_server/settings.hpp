// The command line.
#pragma once

#include "core/plugins/options.hpp"
#include "core/plugins/store.hpp"

#include <variant>

namespace kansosen::server {

struct ServerSettings {
    std::string host = "127.0.0.1";
    int port = 8080;
    std::string store = "sqlite";
    OptionValues store_options{};
    unsigned rate_limit = 100;
    bool is_behind_proxy = false;
    std::vector<std::string> known_ais{};

    // With either of these, the program does that and ends.
    std::optional<Filter> to_remove{};
    bool removes_repeats = false;
};

// Or the exit status, after printing the help or a complaint.
std::variant<ServerSettings, int> read_command_line(int argc, char** argv);

} // namespace kansosen::server
