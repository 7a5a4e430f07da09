// Messages over a socket.
#pragma once

#include "core/worker/protocol.hpp"

#include <mutex>

namespace kansosen {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor&& source) noexcept : m_number(std::exchange(source.m_number, -1)) {}
    Descriptor& operator=(Descriptor source) noexcept {
        std::swap(m_number, source.m_number);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int number() const { return m_number; }

    // Waits for some bytes and appends them. False at the end of the stream.
    bool read_into(std::string& bytes) const;

private:
    int m_number;
};

// Any thread may send, and one may receive.
class Channel {
public:
    explicit Channel(Descriptor socket) : m_socket(std::move(socket)) {}

    [[nodiscard]] int descriptor() const { return m_socket.number(); }

    // False if the other end has gone.
    bool send(const Message& message);

    // Waits for more bytes. False if the other end has gone.
    bool fill() { return m_socket.read_into(m_received); }

    // The next message, if it has arrived in full. Throws GarbledMessage.
    std::optional<Message> take();

private:
    Descriptor m_socket;
    std::mutex m_sending;
    std::string m_received;
};

} // namespace kansosen
