// httplib's server, made so that slow clients cannot starve it. Each connection has a thread, and
// when there are too many, the one that has kept the server waiting longest makes room.
#pragma once

#include "stats_server/client_connection.hpp"

namespace kansosen::server {

class HttpServer final : public httplib::Server {
public:
    static constexpr std::size_t most_connections = 256;

    HttpServer();

    // Gives the port. Throws Error.
    int bind_to(const std::string& host, int port);

    // Returns after stop(), once every request that has arrived whole is answered.
    void serve();

private:
    struct Client {
        explicit Client(int socket) : connection(socket) {}

        ClientConnection connection;
        std::thread thread;
        bool is_done = false; // And its socket is closed.
    };

    // On the thread that accepts.
    bool process_and_close_socket(socket_t socket) override;

    bool make_room(std::unique_lock<std::mutex>& lock);
    void converse(Client& client);

    std::mutex m_mutex;
    std::condition_variable m_client_left;
    std::list<Client> m_clients;
};

} // namespace kansosen::server
