#include "core/worker/frames.hpp"

namespace kansosen {
namespace {

struct FrameHeader {
    std::uint32_t kind;
    std::uint32_t length;
};

// Above the largest report that the ABI allows.
constexpr std::uint32_t max_frame_bytes = 1U << 27U;

} // namespace

std::string framed(const Message& message) {
    const FrameHeader header{static_cast<std::uint32_t>(message.kind()),
                             static_cast<std::uint32_t>(message.bytes().size())};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header) + message.bytes();
}

std::optional<Message> take_message(std::string& received) {
    FrameHeader header{};
    if (received.size() < sizeof header) {
        return std::nullopt;
    }
    std::memcpy(&header, received.data(), sizeof header);
    if (header.kind > static_cast<std::uint32_t>(MessageKind::ended) ||
        header.length > max_frame_bytes) {
        throw GarbledMessage();
    }
    if (received.size() < sizeof header + header.length) {
        return std::nullopt;
    }
    Message message = Message::from_bytes(static_cast<MessageKind>(header.kind),
                                          received.substr(sizeof header, header.length));
    received.erase(0, sizeof header + header.length);
    return message;
}

} // namespace kansosen
