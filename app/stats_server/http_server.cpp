#include "stats_server/http_server.hpp"

#include <kansosen/sdk/error.hpp>

namespace kansosen::server {
namespace {

class RunAtOnce final : public httplib::TaskQueue {
    using Answer = decltype(std::declval<TaskQueue>().enqueue({})); // By httplib's version.

    Answer enqueue(std::function<void()> task) override {
        task();
        return static_cast<Answer>(true);
    }

    void shutdown() override {}
};

// A refused request may leave its body unread, which must not be taken for the next request.
thread_local bool was_refused = false;

} // namespace

HttpServer::HttpServer() {
    new_task_queue = [] { return new RunAtOnce; };
    set_tcp_nodelay(true);
    set_keep_alive_timeout(ClientConnection::request_time.count());
    set_keep_alive_max_count(INT_MAX);
    // Not httplib's SO_REUSEPORT, by which a second server would quietly take half of the clients.
    set_socket_options([](socket_t socket) {
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof(on));
    });
    set_post_routing_handler([](const httplib::Request&, httplib::Response& response) {
        was_refused = response.status >= 400;
        if (was_refused) {
            response.headers.erase("Keep-Alive");
            response.headers.erase("Connection");
            response.set_header("Connection", "close");
        }
    });
}

int HttpServer::bind_to(const std::string& host, int port) {
    errno = 0;
    const int bound = port == 0 ? bind_to_any_port(host) : bind_to_port(host, port) ? port : -1;
    // httplib's backlog is 5.
    if (bound < 0 || ::listen(svr_sock_, SOMAXCONN) != 0) {
        throw Error(Text("Cannot listen on {1}:{2}: {3}", host, port,
                         errno != 0 ? std::generic_category().message(errno) : "No such host"));
    }
    return bound;
}

void HttpServer::serve() {
    listen_after_bind();
    std::unique_lock lock(m_mutex);
    for (Client& client : m_clients) {
        if (!client.is_done) {
            client.connection.interrupt(true);
        }
    }
    lock.unlock();
    for (Client& client : m_clients) {
        client.thread.join();
    }
}

bool HttpServer::process_and_close_socket(socket_t socket) {
    std::unique_lock lock(m_mutex);
    while (!make_room(lock)) {
    }
    Client& client = m_clients.emplace_back(socket);
    try {
        client.thread = std::thread([this, &client] { converse(client); });
    } catch (const std::system_error&) {
        m_clients.pop_back();
        close(socket);
    }
    return true;
}

bool HttpServer::make_room(std::unique_lock<std::mutex>& lock) {
    m_clients.remove_if([](Client& client) {
        if (client.is_done) {
            client.thread.join();
        }
        return client.is_done;
    });
    if (m_clients.size() < most_connections) {
        return true;
    }
    const auto since = [](const Client& client) {
        return client.connection.waiting_since().value_or(
            ClientConnection::Clock::time_point::max());
    };
    if (Client& slowest = *std::ranges::min_element(m_clients, {}, since);
        slowest.connection.waiting_since()) {
        slowest.connection.interrupt(false);
    }
    m_client_left.wait_for(lock, std::chrono::milliseconds(100));
    return false;
}

void HttpServer::converse(Client& client) {
    ClientConnection& connection = client.connection;
    const auto answer = [&](auto& server, bool& is_closed) {
        const auto without_ranges = [](httplib::Request& request) { request.ranges.clear(); };
        if constexpr (requires {
                          server.process_request(connection, false, is_closed, without_ranges);
                      }) {
            return server.process_request(connection, false, is_closed, without_ranges);
        } else {
            std::string address;
            int port = 0;
            connection.get_remote_ip_and_port(address, port);
            return server.process_request(connection, address, port, "", 0, false, is_closed,
                                          without_ranges);
        }
    };
    bool is_closed = false;
    while (!is_closed && !was_refused && svr_sock_ != INVALID_SOCKET &&
           connection.await_request() && answer(*this, is_closed) && connection.flush()) {
    }
    if (was_refused && connection.flush()) {
        connection.drain();
    }
    const std::scoped_lock lock(m_mutex);
    close(connection.socket());
    client.is_done = true;
    m_client_left.notify_one();
}

} // namespace kansosen::server
