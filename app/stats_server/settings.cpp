#include "stats_server/settings.hpp"

#include "core/base/paths.hpp"

#include <CLI/CLI.hpp>

namespace kansosen::server {
namespace {

void take_address(const std::string& text, ServerSettings& settings) {
    const std::size_t colon = text.rfind(':');
    try {
        settings.port = static_cast<int>(parse_integer(text.substr(colon + 1), 0, 65535));
    } catch (const InvalidInput&) {
        throw CLI::ValidationError("--listen", "Write it as 127.0.0.1:8080 or [::1]:8080");
    }
    if (colon != std::string::npos && colon > 0) {
        const bool has_brackets = text.front() == '[' && text[colon - 1] == ']';
        settings.host = has_brackets ? text.substr(1, colon - 2) : text.substr(0, colon);
    }
}

void take_store(const std::string& text, ServerSettings& settings) {
    const std::size_t colon = text.find(':');
    settings.store = text.substr(0, colon);
    if (colon != std::string::npos && settings.store != "sqlite") {
        throw CLI::ValidationError("--store",
                                   "Only sqlite takes a path. MariaDB's address and "
                                   "password come from the environment or an option file");
    }
    if (colon != std::string::npos && colon + 1 < text.size()) {
        settings.store_options["path"] = text.substr(colon + 1);
    }
}

} // namespace

std::variant<ServerSettings, int> read_command_line(int argc, char** argv) {
    constexpr int bad_usage = 2;
    ServerSettings settings;
    CLI::App app("Keeps the results that Kansosen's players share, and serves their totals.",
                 "kansosen-stats-server");
    app.set_version_flag("--version", "kansosen-stats-server " KANSOSEN_VERSION);
    app.add_option_function<std::string>(
           "--listen", [&](const std::string& text) { take_address(text, settings); },
           "127.0.0.1:8080 by default. Port 0 picks a free one")
        ->option_text("HOST:PORT");
    app.add_option_function<std::string>(
           "--store", [&](const std::string& text) { take_store(text, settings); },
           "sqlite (the default), sqlite:PATH, mariadb, or another store's id")
        ->option_text("STORE");
    app.add_option("--rate-limit", settings.rate_limit,
                   "Requests a second from each address: 100 by default, 0 for no limit")
        ->check(CLI::Range(0, 1'000'000))
        ->option_text("N");
    app.add_flag("--behind-proxy", settings.is_behind_proxy,
                 "Take each client's address from the end of X-Forwarded-For");
    app.footer(
        "MariaDB is named by KANSOSEN_MARIADB_OPTION_FILE, or by KANSOSEN_MARIADB_HOST, _PORT,\n"
        "_SOCKET, _USER, _PASSWORD and _DATABASE.");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& failure) {
        return app.exit(failure) == 0 ? 0 : bad_usage;
    }
    // Apart from results.sqlite, which holds the games of whoever runs the server.
    if (settings.store == "sqlite") {
        settings.store_options.try_emplace(
            "path", to_utf8(default_data_folder() / "shared-results.sqlite"));
    }
    return settings;
}

} // namespace kansosen::server
