#include "worker/channel.hpp"

#include <array>
#include <cerrno>

// MinGW has this too.
#include <unistd.h>

namespace kansosen::worker {

void Channel::send(const Message& message) {
    const std::string frame = framed(message);
    const std::scoped_lock lock(m_sending);
    for (std::string_view left = frame; !left.empty();) {
        const auto count = write(m_output, left.data(), static_cast<unsigned>(left.size()));
        if (count < 0 && errno != EINTR) {
            return;
        }
        left.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
}

bool Channel::fill() {
    constexpr unsigned block_bytes = 16384;
    std::array<char, block_bytes> block; // NOLINT(cppcoreguidelines-pro-type-member-init)
    const auto count = read(m_input, block.data(), block_bytes);
    if (count > 0) {
        m_received.append(block.data(), static_cast<std::size_t>(count));
    }
    return count > 0 || (count < 0 && errno == EINTR);
}

} // namespace kansosen::worker
