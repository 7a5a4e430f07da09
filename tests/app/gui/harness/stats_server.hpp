#pragma once

#include "support/servers.hpp"

#include <QObject>

namespace kansosen::test {

// A real stats server for the touch tests.
class StatsServerControl : public QObject {
    Q_OBJECT

public:
    // An empty one. Gives its address, or nothing in a build without the server.
    Q_INVOKABLE QString start() {
        return std::filesystem::exists(KANSOSEN_STATS_SERVER)
                   ? QString::fromStdString(m_server.emplace().address())
                   : QString();
    }

    Q_INVOKABLE QString address() {
        return m_server ? QString::fromStdString(m_server->address()) : QString();
    }

    Q_INVOKABLE void kill() { m_server.value().stop(SIGKILL); }
    Q_INVOKABLE void restart() { m_server.value().start(); }

private:
    std::optional<StatsServer> m_server;
};

} // namespace kansosen::test
