#include "stats_server/client_connection.hpp"

#include <poll.h>

namespace kansosen::server {
namespace {

void name_end(int socket, decltype(&getpeername) get_name, std::string& address, int& port) {
    sockaddr_storage storage{};
    auto* name = reinterpret_cast<sockaddr*>(&storage);
    socklen_t length = sizeof(storage);
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> service{};
    if (get_name(socket, name, &length) == 0 &&
        getnameinfo(name, length, host.data(), host.size(), service.data(), service.size(),
                    NI_NUMERICHOST | NI_NUMERICSERV) == 0) {
        address = host.data();
        port = std::stoi(service.data());
    }
}

} // namespace

bool ClientConnection::await_request() {
    m_began = Clock::now();
    m_bytes_left = request_bytes;
    return !m_unread.empty() || receive();
}

bool ClientConnection::flush() {
    const Clock::time_point deadline = Clock::now() + request_time;
    std::string_view left = m_unsent;
    while (!left.empty()) {
        const ssize_t sent = send(m_socket, left.data(), left.size(), MSG_DONTWAIT);
        if (sent < 0 && (errno != EAGAIN || !wait_for(POLLOUT, deadline))) {
            break;
        }
        left.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    const bool is_sent = left.empty();
    m_unsent.clear();
    return is_sent;
}

void ClientConnection::drain() {
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds(1);
    shutdown(m_socket, SHUT_WR);
    while (wait_for(POLLIN, deadline) &&
           recv(m_socket, m_buffer.data(), m_buffer.size(), MSG_DONTWAIT) > 0) {
    }
}

std::optional<ClientConnection::Clock::time_point> ClientConnection::waiting_since() const {
    return m_is_waiting ? std::optional(m_began.load()) : std::nullopt;
}

void ClientConnection::interrupt(bool lets_answer) {
    shutdown(m_socket, lets_answer ? SHUT_RD : SHUT_RDWR);
}

ssize_t ClientConnection::read(char* data, std::size_t size) {
    // Flushed first, because a client may be waiting for "100 Continue".
    if (m_bytes_left == 0 || (m_unread.empty() && !(flush() && receive()))) {
        return -1;
    }
    const std::size_t taken = m_unread.copy(data, std::min(size, m_bytes_left));
    m_unread.remove_prefix(taken);
    m_bytes_left -= taken;
    return static_cast<ssize_t>(taken);
}

ssize_t ClientConnection::write(const char* data, std::size_t size) {
    m_unsent.append(data, size);
    return static_cast<ssize_t>(size);
}

void ClientConnection::get_remote_ip_and_port(std::string& address, int& port) const {
    name_end(m_socket, &getpeername, address, port);
}

void ClientConnection::get_local_ip_and_port(std::string& address, int& port) const {
    name_end(m_socket, &getsockname, address, port);
}

bool ClientConnection::wait_for(short event, Clock::time_point deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    pollfd watched{m_socket, event, 0};
    m_is_waiting = true;
    const bool is_ready = left.count() > 0 && poll(&watched, 1, static_cast<int>(left.count())) > 0;
    m_is_waiting = false;
    return is_ready;
}

bool ClientConnection::receive() {
    const ssize_t length = wait_for(POLLIN, m_began.load() + request_time)
                               ? recv(m_socket, m_buffer.data(), m_buffer.size(), MSG_DONTWAIT)
                               : 0;
    m_unread = {m_buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(length, 0))};
    return length > 0;
}

} // namespace kansosen::server
