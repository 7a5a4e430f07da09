// A file of numbered blocks, each of which can be read and checked alone. See docs/formats.md.
#pragma once

#include "core/base/paths.hpp"

#include <kansosen/sdk/error.hpp>

#include <cstdio>
#include <cstring>

namespace kansosen {

std::string join_blocks(const std::vector<std::string>& blocks);

// Anything throws Error with the cause.
class BlockFile {
public:
    explicit BlockFile(const Path& path);
    // It borrows the bytes.
    explicit BlockFile(std::string_view bytes);

    [[nodiscard]] std::string block(std::size_t number) const;

private:
    [[nodiscard]] std::string read(std::size_t offset, std::size_t length) const;
    void check_header() const;

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, &std::fclose};
    std::string_view m_bytes;
    std::size_t m_size = 0;
};

Error damaged_block();

template <class Item> std::string bytes_of(const std::vector<Item>& items) {
    std::string bytes(items.size() * sizeof(Item), '\0');
    if (!items.empty()) {
        std::memcpy(bytes.data(), items.data(), bytes.size());
    }
    return bytes;
}

template <class Item> std::vector<Item> items_in(std::string_view bytes) {
    std::vector<Item> items(bytes.size() / sizeof(Item));
    if (!items.empty()) {
        bytes.copy(reinterpret_cast<char*>(items.data()), items.size() * sizeof(Item));
    }
    return items;
}

} // namespace kansosen
