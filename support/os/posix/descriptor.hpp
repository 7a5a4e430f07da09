#pragma once

#include <array>
#include <cerrno>
#include <string>
#include <utility>

#include <unistd.h>

namespace kansosen {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor&& source) noexcept : m_number(std::exchange(source.m_number, -1)) {}
    Descriptor& operator=(Descriptor source) noexcept {
        std::swap(m_number, source.m_number);
        return *this;
    }
    ~Descriptor() {
        if (m_number >= 0) {
            close(m_number);
        }
    }

    [[nodiscard]] int number() const { return m_number; }

    // Waits for some bytes and appends them. False at the end of the stream.
    bool read_into(std::string& bytes) const {
        std::array<char, 16384> block; // NOLINT(cppcoreguidelines-pro-type-member-init)
        const ssize_t count = read(m_number, block.data(), block.size());
        if (count > 0) {
            bytes.append(block.data(), static_cast<std::size_t>(count));
        }
        return count > 0 || (count < 0 && errno == EINTR);
    }

private:
    int m_number;
};

} // namespace kansosen
