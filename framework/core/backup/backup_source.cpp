#include "core/backup/backup_source.hpp"

#include <kansosen/sdk/error.hpp>

#include <cerrno>
#include <cstdio>
#include <memory>

namespace kansosen {
namespace {

Error system_failure() {
    return Error(Text("{1}", std::generic_category().message(errno)), KS_UNAVAILABLE);
}

OpenedBackup open_backup_at(const Path& path) {
    std::error_code no_size;
    // A pipe could not be read a second time.
    if (std::filesystem::exists(path, no_size) &&
        !std::filesystem::is_regular_file(path, no_size)) {
        throw InvalidInput("It is not an ordinary file");
    }
    std::FILE* opened = std::fopen(to_utf8(path).c_str(), "rb");
    if (opened == nullptr) {
        throw system_failure();
    }
    const std::shared_ptr<std::FILE> file(opened, &std::fclose);
    const auto read = [file](std::span<char> room) {
        const std::size_t length = std::fread(room.data(), 1, room.size(), file.get());
        if (std::ferror(file.get()) != 0) {
            throw system_failure();
        }
        return length;
    };
    const std::uintmax_t size = std::filesystem::file_size(path, no_size);
    return {read, no_size ? 0 : size};
}

} // namespace

BackupSource backup_at(const Path& file) {
    return {to_utf8(file), [file] { return open_backup_at(file); }};
}

bool looks_like_backup(const BackupSource& source) try {
    std::string start(backup_signature.size(), '\0');
    source.open().read(start);
    return start == backup_signature;
} catch (const Error&) {
    return false;
}

} // namespace kansosen
