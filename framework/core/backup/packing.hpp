// A backup's bytes: its signature, and one Zstandard frame with a checksum. Both ways go a piece at
// a time, and hold the same limits, so that nothing is written that would be refused.
#pragma once

#include "core/backup/backup_source.hpp"
#include "core/base/draft_file.hpp"

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace kansosen {

// Anything may throw Error.
class Packer {
public:
    explicit Packer(Path file);

    void write(std::string_view bytes);
    void finish();

private:
    void pack(std::string_view bytes, bool is_last);

    DraftFile m_file;
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> m_context;
    std::string m_piece;
    std::uint64_t m_packed = 0;
    std::uint64_t m_unpacked = 0;
};

// Anything may throw Error, with a cause that speaks of the file as "it".
class Unpacker {
public:
    explicit Unpacker(OpenedBackup file);

    // Without its line feed.
    std::string line(std::size_t max_bytes);
    std::string bytes(std::size_t count);

    // Only this proves that what came before was undamaged.
    void expect_end();

    // Passes over a piece of the content. False at the end, by when the checksum has been compared.
    bool skip();

private:
    bool take_in();
    bool unpack();
    std::string_view awaited();

    OpenedBackup m_file;
    std::unique_ptr<ZSTD_DCtx_s, std::size_t (*)(ZSTD_DCtx_s*)> m_context;
    std::string m_input;
    std::string m_output;
    std::string_view m_unused_input;
    std::string_view m_unused_output;
    bool m_holds_more_output = false;
    bool m_has_ended = false;
    std::uint64_t m_packed = 0;
    std::uint64_t m_unpacked = 0;
};

} // namespace kansosen
