#include "core/worker/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

namespace kansosen {
namespace {

struct FrameHeader {
    std::uint32_t kind;
    std::uint32_t length;
};

// Above the largest report that the ABI allows.
constexpr std::uint32_t max_frame_bytes = 1U << 27U;

} // namespace

Descriptor::~Descriptor() {
    if (m_number >= 0) {
        close(m_number);
    }
}

bool Descriptor::read_into(std::string& bytes) const {
    std::array<char, 16384> block; // NOLINT(cppcoreguidelines-pro-type-member-init)
    const ssize_t count = read(m_number, block.data(), block.size());
    if (count > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return count > 0 || (count < 0 && errno == EINTR);
}

bool Channel::send(const Message& message) {
    const FrameHeader header{static_cast<std::uint32_t>(message.kind()),
                             static_cast<std::uint32_t>(message.bytes().size())};
    const std::string frame =
        std::string(reinterpret_cast<const char*>(&header), sizeof header) + message.bytes();
    const std::scoped_lock lock(m_sending);
    for (std::string_view left = frame; !left.empty();) {
        const ssize_t count = ::send(descriptor(), left.data(), left.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        left.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    }
    return true;
}

std::optional<Message> Channel::take() {
    FrameHeader header{};
    if (m_received.size() < sizeof header) {
        return std::nullopt;
    }
    std::memcpy(&header, m_received.data(), sizeof header);
    if (header.kind > static_cast<std::uint32_t>(MessageKind::ended) ||
        header.length > max_frame_bytes) {
        throw GarbledMessage();
    }
    if (m_received.size() < sizeof header + header.length) {
        return std::nullopt;
    }
    Message message = Message::from_bytes(static_cast<MessageKind>(header.kind),
                                          m_received.substr(sizeof header, header.length));
    m_received.erase(0, sizeof header + header.length);
    return message;
}

} // namespace kansosen
