#include "core/backup/packing.hpp"

#include <kansosen/sdk/error.hpp>

#include <zstd.h>

namespace kansosen {
namespace {

constexpr std::size_t piece_bytes = std::size_t{128} << 10U;
constexpr int largest_window_log = 23; // 8 MB, which bounds the memory for unpacking.

void check_sizes(std::uint64_t packed, std::uint64_t unpacked) {
    constexpr std::uint64_t most_packed = std::uint64_t{1} << 30U;
    constexpr std::uint64_t most_unpacked = std::uint64_t{8} << 30U;
    constexpr std::uint64_t unpacked_at_any_ratio = std::uint64_t{64} << 20U;
    constexpr std::uint64_t highest_ratio = 500;
    if (packed > most_packed) {
        throw InvalidInput("It is larger than the limit of {1} GB", most_packed >> 30U);
    }
    if (unpacked > most_unpacked) {
        throw InvalidInput("It unpacks to more than the limit of {1} GB", most_unpacked >> 30U);
    }
    if (unpacked > unpacked_at_any_ratio + highest_ratio * packed) {
        throw InvalidInput("It unpacks to more than {1} times its size", highest_ratio);
    }
}

template <class Context> Context* allocated(Context* context) {
    if (context == nullptr) {
        throw std::bad_alloc();
    }
    return context;
}

} // namespace

Packer::Packer(Path file)
    : m_file(std::move(file)), m_context(allocated(ZSTD_createCCtx()), &ZSTD_freeCCtx),
      m_piece(piece_bytes, '\0'), m_packed(backup_signature.size()) {
    ZSTD_CCtx_setParameter(m_context.get(), ZSTD_c_checksumFlag, 1);
    m_file.write(backup_signature);
}

void Packer::write(std::string_view bytes) {
    m_unpacked += bytes.size();
    check_sizes(m_packed, m_unpacked);
    pack(bytes, false);
}

void Packer::finish() {
    pack({}, true);
    check_sizes(m_packed, m_unpacked);
    m_file.finish();
}

void Packer::pack(std::string_view bytes, bool is_last) {
    ZSTD_inBuffer input{bytes.data(), bytes.size(), 0};
    for (bool is_done = false; !is_done;) {
        ZSTD_outBuffer output{m_piece.data(), m_piece.size(), 0};
        const std::size_t held = ZSTD_compressStream2(m_context.get(), &output, &input,
                                                      is_last ? ZSTD_e_end : ZSTD_e_continue);
        if (ZSTD_isError(held) != 0) {
            throw Error(Text("{1}", std::string(ZSTD_getErrorName(held))));
        }
        m_file.write(std::string_view(m_piece).substr(0, output.pos));
        m_packed += output.pos;
        is_done = is_last ? held == 0 : input.pos == input.size;
    }
}

Unpacker::Unpacker(OpenedBackup file)
    : m_file(std::move(file)), m_context(allocated(ZSTD_createDCtx()), &ZSTD_freeDCtx),
      m_input(piece_bytes, '\0'), m_output(piece_bytes, '\0') {
    ZSTD_DCtx_setParameter(m_context.get(), ZSTD_d_windowLogMax, largest_window_log);
    check_sizes(m_file.size, 0);
    if (!take_in()) {
        throw InvalidInput("It is empty");
    }
    const std::string_view start = m_unused_input.substr(0, backup_signature.size());
    if (!backup_signature.starts_with(start)) {
        throw InvalidInput("It is not a Kansosen backup");
    }
    m_unused_input.remove_prefix(start.size());
}

std::string Unpacker::line(std::size_t max_bytes) {
    std::string text;
    while (true) {
        const std::size_t end = awaited().find('\n');
        const std::string_view part = m_unused_output.substr(0, end);
        if (text.size() + part.size() > max_bytes) {
            throw InvalidInput("It has a line that is longer than the limit of {1} KB",
                               max_bytes / 1024);
        }
        text += part;
        m_unused_output.remove_prefix(part.size());
        if (end != std::string_view::npos) {
            m_unused_output.remove_prefix(1);
            return text;
        }
    }
}

std::string Unpacker::bytes(std::size_t count) {
    std::string text;
    text.reserve(count);
    while (text.size() < count) {
        const std::string_view part = awaited().substr(0, count - text.size());
        text += part;
        m_unused_output.remove_prefix(part.size());
    }
    return text;
}

void Unpacker::expect_end() {
    if (unpack() || !m_unused_input.empty() || take_in()) {
        throw InvalidInput("It is damaged: something follows its end");
    }
}

bool Unpacker::skip() {
    m_unused_output = {};
    return unpack();
}

bool Unpacker::take_in() {
    m_unused_input = std::string_view(m_input).substr(0, m_file.read(m_input));
    m_packed += m_unused_input.size();
    check_sizes(m_packed, m_unpacked);
    return !m_unused_input.empty();
}

// Until there is unused output. False at the frame's end.
bool Unpacker::unpack() {
    while (m_unused_output.empty() && !m_has_ended) {
        if (m_unused_input.empty() && !m_holds_more_output && !take_in()) {
            throw InvalidInput("It is cut short");
        }
        ZSTD_inBuffer input{m_unused_input.data(), m_unused_input.size(), 0};
        ZSTD_outBuffer output{m_output.data(), m_output.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(m_context.get(), &output, &input);
        if (ZSTD_isError(wanted) != 0) {
            throw InvalidInput("It is damaged: it has changed since it was written");
        }
        m_has_ended = wanted == 0;
        m_holds_more_output = output.pos == output.size;
        m_unused_input.remove_prefix(input.pos);
        m_unused_output = std::string_view(m_output).substr(0, output.pos);
        m_unpacked += output.pos;
        check_sizes(m_packed, m_unpacked);
    }
    return !m_unused_output.empty();
}

std::string_view Unpacker::awaited() {
    if (!unpack()) {
        throw InvalidInput("It is cut short");
    }
    return m_unused_output;
}

} // namespace kansosen
