// A client's socket as httplib's stream. httplib's own limits only the wait for each byte, and this
// limits the time and the size of a whole request.
#pragma once

#include <httplib.h>

#include <optional>
#include <string_view>

namespace kansosen::server {

// Without `override`, because later versions of httplib ask for more of these than earlier ones.
class ClientConnection final : public httplib::Stream {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::seconds request_time{10};
    static constexpr std::size_t request_bytes = 128 * 1024; // With its headers and framing.

    // Does not close the socket.
    explicit ClientConnection(int socket) : m_socket(socket) {}

    // Starts the next request's limits, and waits for its first byte.
    bool await_request();

    // Sends what has been written.
    bool flush();

    // Closing with data unread would reset the connection, and the client might miss the answer.
    void drain();

    // Any thread. When the request began, if it is the client's turn to send or to take the answer.
    [[nodiscard]] std::optional<Clock::time_point> waiting_since() const;

    // Any thread. Reads fail from now on, and so do writes unless `lets_answer`.
    void interrupt(bool lets_answer);

    // NOLINTBEGIN(modernize-use-override)
    ssize_t read(char* data, std::size_t size);
    ssize_t write(const char* data, std::size_t size);
    [[nodiscard]] bool is_readable() const { return true; }
    [[nodiscard]] bool is_writable() const { return true; }
    [[nodiscard]] bool wait_readable() const { return true; }
    [[nodiscard]] bool wait_writable() const { return true; }
    [[nodiscard]] time_t duration() const { return 0; }
    [[nodiscard]] socket_t socket() const { return m_socket; }
    void get_remote_ip_and_port(std::string& address, int& port) const;
    void get_local_ip_and_port(std::string& address, int& port) const;
    // NOLINTEND(modernize-use-override)

private:
    bool wait_for(short event, Clock::time_point deadline);
    bool receive();

    int m_socket;
    std::atomic<Clock::time_point> m_began = Clock::now();
    std::atomic<bool> m_is_waiting = false;
    std::size_t m_bytes_left = 0;
    std::array<char, 4096> m_buffer{};
    std::string_view m_unread;
    std::string m_unsent;
};

} // namespace kansosen::server
