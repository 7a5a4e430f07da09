#include "core/loading/library_file.hpp"

#include "core/base/edition.hpp"
#include "core/base/file_calls.hpp"
#include "core/loading/library_headers.hpp"

#include <fstream>

namespace kansosen {

Text not_a_library(std::string_view start) {
    if (start.starts_with("MZ")) {
        return translatable("It was built for Windows, not for this system");
    }
    if (start.starts_with("\177ELF")) {
        return translatable("It was built for Linux or Android, not for this system");
    }
    if (start.starts_with("\xCF\xFA\xED\xFE") || start.starts_with("\xCA\xFE\xBA\xBE")) {
        return translatable("It was built for macOS, not for this system");
    }
    if (start.starts_with("PK") || start.starts_with("\x1F\x8B")) {
        return translatable("It is an archive, not a library. Unpack it first");
    }
    return translatable("It is not a library");
}

void require_bytes(std::uint64_t size, std::uint64_t offset, std::uint64_t length) {
    if (offset > size || length > size - offset) {
        throw Error(Text("It is cut short at {1} bytes. Copy or download it again", size));
    }
}

FileStamp stamp_of(const Path& path) {
    std::error_code no_size;
    const auto size = std::filesystem::file_size(path, no_size);
    const std::optional<std::int64_t> time = modification_time(path);
    if (no_size || !time) {
        return {};
    }
    return {static_cast<std::int64_t>(size), *time};
}

void check_library_file(const Path& path) {
    if (is_packed(path)) {
        return; // There is no file to read, and the package's signature covers it.
    }
    std::error_code cause;
    if (!std::filesystem::is_regular_file(path, cause)) {
        throw Error(cause ? Text("It cannot be read: {1}", cause.message())
                          : Text("It is not an ordinary file"));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw Error(Text("It cannot be read: {1}", std::generic_category().message(errno)));
    }
    const std::int64_t size = stamp_of(path).size;
    if (size <= 0) {
        throw Error("It is empty. Copy or download it again");
    }
    check_headers(file, static_cast<std::uint64_t>(size));
}

} // namespace kansosen
