#include "stats_server/settings.hpp"

#include "core/base/paths.hpp"

#include <CLI/CLI.hpp>
#include <iomanip>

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

// "2026-12-30" or "2026-12-30T14:05", in UTC.
std::int64_t time_in(const std::string& text) {
    std::tm time{};
    std::istringstream stream(text.find('T') == std::string::npos ? text + "T00:00" : text);
    if (!(stream >> std::get_time(&time, "%Y-%m-%dT%H:%M")) || stream.peek() != EOF ||
        text.size() < std::string_view("2026-12-30").size() || timegm(&time) <= 0) {
        throw CLI::ValidationError("--remove", "Write a time as 2026-12-30 or 2026-12-30T14:05");
    }
    return std::int64_t{timegm(&time)} * 1000;
}

Filter filter_of(const std::vector<std::string>& conditions) {
    Filter filter;
    for (const std::string& condition : conditions) {
        const std::size_t equals = condition.find('=');
        const std::string key = equals != std::string::npos ? condition.substr(0, equals) : "";
        const std::string value = condition.substr(equals + 1);
        if (key == "id" || key == "game" || key == "ai") {
            (key == "id" ? filter.id : key == "game" ? filter.game : filter.ai) = value;
        } else if (key == "since" || key == "until") {
            (key == "since" ? filter.since : filter.until) = time_in(value);
        } else {
            throw CLI::ValidationError("--remove", "Write id=, game=, ai=, since= or until=");
        }
    }
    return filter;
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
    app.add_option("--known-ai", settings.known_ais, "List this AI too, though it is not installed")
        ->option_text("ID...");
    app.add_option_function<std::vector<std::string>>(
           "--remove", [&](const auto& conditions) { settings.to_remove = filter_of(conditions); },
           "Remove the games that match all of these, and exit: id, game, ai, since, until")
        ->option_text("KEY=VALUE...");
    app.add_flag("--remove-repeats", settings.removes_repeats,
                 "Keep one of each game that is stored several times, and exit");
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
