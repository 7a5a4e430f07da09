// Messages in a stream of bytes.
#pragma once

#include "core/worker/protocol.hpp"

namespace kansosen {

std::string framed(const Message& message);

// Removes the first message from the bytes, if it has arrived in full. Throws GarbledMessage.
std::optional<Message> take_message(std::string& received);

} // namespace kansosen
