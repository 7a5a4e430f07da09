#include "core/storage/reserve.hpp"

#include "core/base/file_calls.hpp"
#include "core/base/files.hpp"
#include "core/base/identity.hpp"
#include "core/base/logging.hpp"

#include <kansosen/sdk/error.hpp>
#include <kansosen/sdk/random.hpp>

#include <memory>

namespace kansosen {
namespace {

// Anything regular would take no room on a disk that compresses.
std::string noise() {
    Random random(random_seed());
    std::string bytes(Reserve::file_bytes, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.next()); });
    return bytes;
}

bool write_over(const Path& path, std::string_view content) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(
        std::fopen(to_utf8(path).c_str(), "r+b"), &std::fclose);
    if (!file || std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0) {
        return false;
    }
    std::error_code cause;
    std::filesystem::resize_file(path, content.size(), cause);
    return !cause && sync_to_disk(file.get());
}

// For a disk that never writes in place, where the file's room has to be given back first.
bool write_instead(const Path& spent, const Path& target, std::string_view content) try {
    std::error_code ignored;
    std::filesystem::remove(spent, ignored);
    write_file_atomically(target, content);
    return true;
} catch (const Error&) {
    return false;
}

} // namespace

void Reserve::top_up() const {
    try {
        for (int number = 1; number <= file_count; ++number) {
            const Path file = m_folder / (std::to_string(number) + ".bin");
            if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) {
                write_file_atomically(file, noise());
            }
        }
    } catch (const Error& failure) {
        write_log(KS_LOG_INFO, failure.what());
    }
}

bool Reserve::spend_on(const Path& target, std::string_view content) const {
    const Path claimed = m_folder / (new_uuid() + ".tmp");
    for (const Path& file : files_in(m_folder, ".bin")) {
        std::error_code taken;
        std::filesystem::rename(file, claimed, taken);
        if (!taken) {
            return (write_over(claimed, content) && !replace_file(claimed, target)) ||
                   write_instead(claimed, target, content);
        }
    }
    return false;
}

} // namespace kansosen
