// kansosen-stats-server: takes finished games over HTTP, and serves their totals.
#include "stats_server/http_server.hpp"
#include "stats_server/routes.hpp"

#include "core/base/logging.hpp"
#include "core/loading/library_loader.hpp"

#include <fmt/core.h>

#include <csignal>
#include <future>

namespace kansosen::server {
namespace {

// SQLite has one writer at a time, and a database server commits for many in one write.
std::size_t pool_size(const ServerSettings& settings) {
    return settings.store == "sqlite" ? 1 : 16;
}

// A wrong set-up stops the server, but a database that is down may yet come up.
void try_store(StorePool& stores) {
    try {
        stores.borrow()->list({.id = ""}, {.limit = 1});
    } catch (const Error& failure) {
        if (failure.status() != KS_UNAVAILABLE) {
            throw;
        }
        write_log(KS_LOG_WARNING, fmt::format("{}. Answering 503 until it works", failure.what()));
    }
}

void remove_games(const ServerSettings& settings, Results& store, const KnownAis& known) {
    const SharedGames games(known);
    const std::size_t matching = settings.to_remove ? games.remove(store, *settings.to_remove) : 0;
    const std::size_t repeats = settings.removes_repeats ? games.remove_repeats(store) : 0;
    fmt::print("Games removed: {}\n", matching + repeats);
}

void run(const ServerSettings& settings, const sigset_t& stop_signals) {
    Registry plugins = load_trusted_folders(plugin_folders(default_data_folder()));
    for (const RefusedLibrary& refused : plugins.refused()) {
        write_log(KS_LOG_WARNING, fmt::format("{}: {}", to_utf8(refused.path), refused.error));
    }
    StorePool stores(plugins.store(settings.store), settings.store_options, pool_size(settings));
    const KnownAis known(plugins, settings.known_ais);
    if (settings.to_remove || settings.removes_repeats) {
        return remove_games(settings, *stores.borrow(), known);
    }
    try_store(stores);

    HttpServer server;
    Routes routes(server, plugins, known, stores, settings);
    const int port = server.bind_to(settings.host, settings.port);
    std::future<void> serving = std::async(std::launch::async, [&] {
        server.serve();
        kill(getpid(), SIGTERM); // Wakes the main thread, should the socket have failed.
    });
    // httplib ignores a stop that comes before it runs.
    while (!server.is_running() &&
           serving.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    }
    const bool is_ipv6 = settings.host.find(':') != std::string::npos;
    write_log(KS_LOG_INFO, fmt::format("Listening on http://{}:{} with the {} store",
                                       is_ipv6 ? "[" + settings.host + "]" : settings.host, port,
                                       settings.store));
    int received = 0;
    sigwait(&stop_signals, &received);
    const bool has_failed = !server.is_running();
    server.stop();
    serving.get();
    if (has_failed) {
        throw Error("The listening socket failed");
    }
    write_log(KS_LOG_INFO, "Stopped");
}

} // namespace
} // namespace kansosen::server

int main(int argc, char** argv) try {
    using namespace kansosen::server;
    const std::variant<ServerSettings, int> parsed = read_command_line(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) {
        return *status;
    }
    // Before any thread starts, so that all of them leave these signals to sigwait().
    sigset_t stop_signals;
    sigemptyset(&stop_signals);
    sigaddset(&stop_signals, SIGTERM);
    sigaddset(&stop_signals, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    kansosen::log_to_standard_error();
    run(std::get<ServerSettings>(parsed), stop_signals);
} catch (const std::exception& failure) {
    kansosen::write_log(KS_LOG_ERROR, failure.what());
    return 1;
}
