#include "core/archive/block_file.hpp"

#include <zlib.h>

#include <cerrno>

namespace kansosen {
namespace {

constexpr std::string_view block_file_mark = "KSGAMES\n";
constexpr std::uint32_t block_file_version = 1;
constexpr std::size_t block_header_bytes = block_file_mark.size() + sizeof block_file_version;

struct BlockPlace {
    std::uint32_t offset;
    std::uint32_t length;
    std::uint32_t checksum;
};

// It starts from the block's number, so that a place that is zeroed or moved does not pass.
std::uint32_t checksum_of(const std::string& block, std::size_t number) {
    return static_cast<std::uint32_t>(crc32(static_cast<uLong>(number + 1),
                                            reinterpret_cast<const Bytef*>(block.data()),
                                            static_cast<uInt>(block.size())));
}

} // namespace

Error damaged_block() {
    return Error(Text("It is damaged"), KS_DAMAGED);
}

std::string join_blocks(const std::vector<std::string>& blocks) {
    std::vector<BlockPlace> places;
    std::size_t offset = block_header_bytes + blocks.size() * sizeof(BlockPlace);
    for (const std::string& block : blocks) {
        places.push_back({static_cast<std::uint32_t>(offset),
                          static_cast<std::uint32_t>(block.size()),
                          checksum_of(block, places.size())});
        offset += block.size();
    }
    std::string bytes(block_file_mark);
    bytes.reserve(offset);
    bytes += bytes_of(std::vector{block_file_version}) + bytes_of(places);
    for (const std::string& block : blocks) {
        bytes += block;
    }
    return bytes;
}

BlockFile::BlockFile(const Path& path) {
    m_file.reset(std::fopen(to_utf8(path).c_str(), "rb"));
    std::error_code cause(m_file ? 0 : errno, std::generic_category());
    if (m_file) {
        m_size = static_cast<std::size_t>(std::filesystem::file_size(path, cause));
    }
    if (cause) {
        throw Error(Text("Cannot read {1}: {2}", to_utf8(path), cause.message()));
    }
    check_header();
}

BlockFile::BlockFile(std::string_view bytes) : m_bytes(bytes), m_size(bytes.size()) {
    check_header();
}

void BlockFile::check_header() const {
    const std::string header = read(0, block_header_bytes);
    const auto version = items_in<std::uint32_t>(header).back();
    if (!header.starts_with(block_file_mark) || version == 0) {
        throw damaged_block();
    }
    if (version > block_file_version) {
        throw Error(Text("It was written by a newer release"), KS_UNSUPPORTED);
    }
}

std::string BlockFile::block(std::size_t number) const {
    const BlockPlace place =
        items_in<BlockPlace>(
            read(block_header_bytes + number * sizeof(BlockPlace), sizeof(BlockPlace)))
            .front();
    std::string bytes = read(place.offset, place.length);
    if (checksum_of(bytes, number) != place.checksum) {
        throw damaged_block();
    }
    return bytes;
}

std::string BlockFile::read(std::size_t offset, std::size_t length) const {
    if (offset > m_size || length > m_size - offset) {
        throw damaged_block();
    }
    if (!m_file) {
        return std::string(m_bytes.substr(offset, length));
    }
    std::string bytes(length, '\0');
    if (std::fseek(m_file.get(), static_cast<long>(offset), SEEK_SET) != 0 ||
        std::fread(bytes.data(), 1, length, m_file.get()) != length) {
        throw damaged_block();
    }
    return bytes;
}

} // namespace kansosen
