// Real servers that a test starts for itself, and that end with it.
#pragma once

#include "support/process.hpp"

#include <csignal>

namespace kansosen::test {

// MariaDB in a temporary folder, on a local socket and no port.
class DatabaseServer {
public:
    DatabaseServer();

    void start();
    void crash() { m_process.reset(); }

    [[nodiscard]] Path option_file() const { return m_folder / "client.cnf"; }
    [[nodiscard]] Path socket() const { return m_folder / "socket"; }
    [[nodiscard]] OptionValues store_options() const {
        return {{"option-file", to_utf8(option_file())}};
    }

    // Through MariaDB's own client. Gives the rows, with tabs between columns.
    [[nodiscard]] std::string run_sql(const std::string& sql) const;

private:
    [[nodiscard]] std::vector<std::string> server_arguments() const;

    TemporaryFolder m_folder;
    std::optional<Process> m_process;
};

// kansosen-stats-server on a free port of the loopback address, which it keeps when restarted.
class StatsServer {
public:
    // Without a database it uses SQLite.
    explicit StatsServer(std::vector<std::string> arguments = {"--rate-limit", "0"},
                         const DatabaseServer* database = nullptr);

    void start();
    ProcessResult stop(int signal);

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] std::string address() const {
        return "http://127.0.0.1:" + std::to_string(m_port);
    }
    [[nodiscard]] const Path& data_folder() const { return m_folder.path(); }

private:
    TemporaryFolder m_folder;
    std::vector<std::string> m_arguments;
    ProcessSetup m_setup;
    int m_port = 0;
    std::optional<Process> m_process;
};

} // namespace kansosen::test
