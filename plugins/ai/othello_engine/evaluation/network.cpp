#include "evaluation/network.hpp"

#include <kansosen/sdk/error.hpp>

#include <cstring>

#include <zstd.h>

namespace kansosen::othello {
namespace {

static_assert(std::endian::native == std::endian::little, "Weights are stored as they are held");

// The frame holds the heads, and then each row that is not the mirror image of an earlier one.
std::size_t stored_size(const std::vector<std::uint32_t>& mirrors) {
    std::size_t size = sizeof(Network::heads);
    for (std::uint32_t row = 0; row < row_count; ++row) {
        size += mirrors[row] == row ? sizeof(Row) : 0;
    }
    return size;
}

} // namespace

std::unique_ptr<Network> Network::read(std::string_view file) {
    const std::vector<std::uint32_t> mirrors = mirror_rows();
    const std::size_t size = stored_size(mirrors);
    auto network = std::make_unique<Network>();
    // Unpacked into the rows' own memory, and spread out from the end.
    auto* bytes = reinterpret_cast<char*>(network->rows.data());
    if (ZSTD_decompress(bytes, row_count * sizeof(Row), file.data(), file.size()) != size) {
        throw Error("The weights are damaged, or are for another network");
    }
    std::memcpy(network->heads.data(), bytes, sizeof(heads));
    std::memmove(bytes, bytes + sizeof(heads), size - sizeof(heads));
    std::size_t stored = (size - sizeof(heads)) / sizeof(Row);
    for (std::uint32_t row = row_count; row-- > 0;) {
        if (mirrors[row] == row) {
            network->rows[row] = network->rows[--stored];
        }
    }
    for (std::uint32_t row = 0; row < row_count; ++row) {
        network->rows[row] = network->rows[mirrors[row]];
    }
    return network;
}

std::string Network::write() const {
    const std::vector<std::uint32_t> mirrors = mirror_rows();
    std::string plain(reinterpret_cast<const char*>(heads.data()), sizeof(heads));
    for (std::uint32_t row = 0; row < row_count; ++row) {
        if (mirrors[row] == row) {
            plain.append(reinterpret_cast<const char*>(&rows[row]), sizeof(Row));
        }
    }
    // Weights hardly repeat, so a low level compresses as well and is quicker to read.
    std::string file(ZSTD_compressBound(plain.size()), '\0');
    file.resize(ZSTD_compress(file.data(), file.size(), plain.data(), plain.size(), 1));
    return file;
}

} // namespace kansosen::othello
