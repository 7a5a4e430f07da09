#include "core/record/archives.hpp"

#include "core/base/encoding.hpp"
#include "core/base/unicode.hpp"

#define ZLIB_CONST
#include <minizip/unzip.h>
#include <zlib.h>

namespace kansosen {
namespace {

constexpr std::string_view gzip_signature = "\x1F\x8B";
constexpr int deepest_archive = 2;

InvalidInput damaged_archive() {
    return InvalidInput("The archive is damaged or cut short");
}

// What minizip reads in place of a file.
struct BytesAsFile {
    std::string_view bytes;
    std::size_t position = 0;

    zlib_filefunc64_def functions() {
        zlib_filefunc64_def table{};
        table.opaque = this;
        table.zopen64_file = [](void* self, const void*, int) { return self; };
        table.zclose_file = [](void*, void*) { return 0; };
        table.zerror_file = table.zclose_file;
        table.ztell64_file = [](void* self, void*) -> ZPOS64_T {
            return static_cast<BytesAsFile*>(self)->position;
        };
        table.zread_file = [](void* self, void*, void* buffer, uLong size) {
            auto& file = *static_cast<BytesAsFile*>(self);
            const std::size_t count =
                file.bytes.copy(static_cast<char*>(buffer), size, file.position);
            file.position += count;
            return static_cast<uLong>(count);
        };
        table.zseek64_file = [](void* self, void*, ZPOS64_T offset, int origin) -> long {
            auto& file = *static_cast<BytesAsFile*>(self);
            const std::size_t base = origin == ZLIB_FILEFUNC_SEEK_END   ? file.bytes.size()
                                     : origin == ZLIB_FILEFUNC_SEEK_CUR ? file.position
                                                                        : 0;
            const bool is_within = offset <= file.bytes.size() - base;
            file.position = is_within ? base + static_cast<std::size_t>(offset) : file.position;
            return is_within ? 0 : -1;
        };
        return table;
    }
};

class ArchiveUnpacker {
public:
    void add(GameFile file, int depth) {
        if (!is_archive(file)) {
            m_files.push_back(std::move(file));
        } else if (depth == deepest_archive) {
            throw InvalidInput("Archives may be nested up to {1} deep", deepest_archive);
        } else if (file.bytes.starts_with(gzip_signature)) {
            // The rest of the name tells what kind of file it is.
            const bool has_ending = ascii_lower(file.name).ends_with(".gz");
            add({file.name.substr(0, file.name.size() - (has_ending ? 3 : 0)), gunzip(file.bytes)},
                depth + 1);
        } else {
            unzip(file, depth);
        }
    }

    std::vector<GameFile> take() { return std::move(m_files); }

private:
    // The sizes that an archive states may be false, so the bytes are counted as they come.
    void append(std::string& bytes, std::size_t count) {
        m_size += count;
        if (m_size > max_game_file_bytes) {
            throw InvalidInput("Unpacked, it is larger than the limit of {1} MB",
                               max_game_file_bytes >> 20U);
        }
        bytes.append(m_block.data(), count);
    }

    std::string gunzip(std::string_view packed) {
        constexpr int with_gzip_header = MAX_WBITS + 16;
        z_stream stream{};
        if (inflateInit2(&stream, with_gzip_header) != Z_OK) {
            throw std::bad_alloc();
        }
        const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, &inflateEnd);
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        std::string bytes;
        // Several may have been joined.
        for (int status = Z_OK; status != Z_STREAM_END || stream.avail_in > 0;) {
            if (status == Z_STREAM_END) {
                inflateReset(&stream);
            }
            stream.next_out = reinterpret_cast<Bytef*>(m_block.data());
            stream.avail_out = static_cast<uInt>(m_block.size());
            status = inflate(&stream, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                throw damaged_archive();
            }
            append(bytes, m_block.size() - stream.avail_out);
        }
        return bytes;
    }

    void unzip(const GameFile& archive, int depth) {
        BytesAsFile source{archive.bytes};
        zlib_filefunc64_def functions = source.functions();
        const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen2_64("", &functions), &unzClose);
        for (int status = zip ? unzGoToFirstFile(zip.get()) : UNZ_BADZIPFILE;
             status != UNZ_END_OF_LIST_OF_FILE; status = unzGoToNextFile(zip.get())) {
            unz_file_info64 info{};
            if (status != UNZ_OK || unzGetCurrentFileInfo64(zip.get(), &info, m_block.data(),
                                                            static_cast<uLong>(m_block.size()),
                                                            nullptr, 0, nullptr, 0) != UNZ_OK) {
                throw damaged_archive();
            }
            if (++m_count > max_packed_files) {
                throw InvalidInput("An archive may hold up to {1} files", max_packed_files);
            }
            const std::string path = text_in({m_block.data(), info.size_filename}).value_or("");
            const std::string name = excerpt(path.substr(path.find_last_of("/\\") + 1), 200);
            if (!name.empty() && !name.starts_with("._") && name != ".DS_Store" &&
                name != "Thumbs.db") {
                add({archive.name + "/" + name, current_file(zip.get(), info)}, depth + 1);
            }
        }
    }

    std::string current_file(unzFile zip, const unz_file_info64& info) {
        if ((info.flag & 1U) != 0) {
            throw InvalidInput("The archive has a password. Unpack it first");
        }
        if (info.compression_method != 0 && info.compression_method != Z_DEFLATED) {
            throw InvalidInput("The archive is packed in an unusual way. Unpack it first");
        }
        std::string bytes;
        int count = unzOpenCurrentFile(zip);
        while (count >= 0 &&
               (count = unzReadCurrentFile(zip, m_block.data(),
                                           static_cast<unsigned>(m_block.size()))) > 0) {
            append(bytes, static_cast<std::size_t>(count));
        }
        if (count < 0 || unzCloseCurrentFile(zip) != UNZ_OK ||
            bytes.size() != info.uncompressed_size) {
            throw damaged_archive();
        }
        return bytes;
    }

    std::vector<char> m_block = std::vector<char>(1U << 16U); // Any name fits.
    std::vector<GameFile> m_files;
    std::size_t m_size = 0;
    std::size_t m_count = 0;
};

} // namespace

bool is_archive(const GameFile& file) {
    return file.bytes.starts_with(gzip_signature) || file.bytes.starts_with("PK\3\4");
}

std::vector<GameFile> unpacked(const GameFile& archive) {
    ArchiveUnpacker unpacker;
    unpacker.add(archive, 0);
    std::vector<GameFile> files = unpacker.take();
    if (files.empty()) {
        throw InvalidInput("There is no game in it: it is empty");
    }
    return files;
}

} // namespace kansosen
