// The worker's end of the stream of messages.
#pragma once

#include "core/worker/frames.hpp"

#include <mutex>

namespace kansosen::worker {

// Any thread may send, and one may receive.
class Channel {
public:
    Channel(int input, int output) : m_input(input), m_output(output) {}

    // Does nothing if the host has gone.
    void send(const Message& message);

    // Waits for more bytes. False if the host has gone.
    bool fill();

    // The next message, if it has arrived in full. Throws GarbledMessage.
    std::optional<Message> take() { return take_message(m_received); }

private:
    int m_input;
    int m_output;
    std::mutex m_sending;
    std::string m_received;
};

} // namespace kansosen::worker
