#include "support/servers.hpp"

#include "core/base/files.hpp"

#include <unistd.h>

namespace kansosen::test {
namespace {

// Servers live in sbin, which is not on every user's path.
Path installed_program(const char* name) {
    for (const Path folder : {"/usr/bin", "/usr/sbin", "/usr/libexec", "/usr/local/bin"}) {
        if (std::filesystem::exists(folder / name)) {
            return folder / name;
        }
    }
    throw Error(Text("{1} is not installed. ./dev test installs it", std::string(name)));
}

std::string output_of(const ProcessResult& result) {
    if (result.status != 0) {
        throw Error(result.output + result.errors);
    }
    return result.output;
}

} // namespace

DatabaseServer::DatabaseServer() {
    std::vector<std::string> arguments = server_arguments();
    arguments.insert(arguments.end(), {"--auth-root-authentication-method=normal", "--skip-test-db",
                                       "--skip-name-resolve"});
    output_of(run_process(installed_program("mariadb-install-db"), arguments,
                          {.patience = std::chrono::minutes(3)}));
    start();
    const std::string set_up = R"sql(
CREATE DATABASE kansosen;
CREATE USER kansosen@localhost IDENTIFIED BY 'a word';
GRANT SELECT, INSERT, UPDATE, DELETE, CREATE, ALTER, INDEX ON kansosen.* TO kansosen@localhost;
)sql";
    output_of(run_process(installed_program("mariadb"),
                          {"--no-defaults", "--socket=" + to_utf8(socket()), "--user=root"},
                          {.input = set_up}));
    write_file_atomically(option_file(), "[client]\nsocket=" + to_utf8(socket()) +
                                             "\nuser=kansosen\npassword=\"a word\"\n");
}

void DatabaseServer::start() {
    std::vector<std::string> arguments = server_arguments();
    arguments.insert(arguments.end(), {"--skip-networking", "--socket=" + to_utf8(socket())});
    m_process.emplace(installed_program("mariadbd"), arguments)
        .await_message("ready for connections");
}

std::string DatabaseServer::run_sql(const std::string& sql) const {
    return output_of(run_process(installed_program("mariadb"),
                                 {"--no-defaults", "--socket=" + to_utf8(socket()), "--user=root",
                                  "--batch", "--skip-column-names", "--database=kansosen"},
                                 {.input = sql, .patience = std::chrono::minutes(10)}));
}

std::vector<std::string> DatabaseServer::server_arguments() const {
    std::vector<std::string> arguments{"--no-defaults", "--datadir=" + to_utf8(m_folder / "data"),
                                       "--tmpdir=" + to_utf8(m_folder.path())};
#ifndef _WIN32
    if (geteuid() == 0) {
        arguments.emplace_back("--user=root");
    }
#endif
    return arguments;
}

StatsServer::StatsServer(std::vector<std::string> arguments, const DatabaseServer* database)
    : m_arguments(std::move(arguments)), m_setup{.environment = {{"KANSOSEN_DATA_DIR",
                                                                  to_utf8(m_folder.path())},
                                                                 {"KANSOSEN_PLUGIN_PATH", ""}}} {
    if (database != nullptr) {
        m_arguments.insert(m_arguments.end(), {"--store", "mariadb"});
        for (const char* name : {"HOST", "PORT", "SOCKET", "USER", "PASSWORD", "DATABASE"}) {
            m_setup.environment[std::string("KANSOSEN_MARIADB_") + name] = "";
        }
        m_setup.environment["KANSOSEN_MARIADB_OPTION_FILE"] = to_utf8(database->option_file());
    }
    start();
}

void StatsServer::start() {
    const std::string greeting = "Listening on http://127.0.0.1:";
    std::vector<std::string> arguments = m_arguments;
    arguments.insert(arguments.end(), {"--listen", "127.0.0.1:" + std::to_string(m_port)});
    Process& process = m_process.emplace(KANSOSEN_STATS_SERVER, arguments, m_setup);
    process.await_message(greeting);
    const std::string log = process.errors();
    m_port = std::stoi(log.substr(log.find(greeting) + greeting.size()));
}

ProcessResult StatsServer::stop(int signal) {
    return m_process.value().finish(signal);
}

} // namespace kansosen::test
