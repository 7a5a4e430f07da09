#include "core/base/files.hpp"

#include "core/base/draft_file.hpp"
#include "core/base/file_calls.hpp"
#include "core/base/identity.hpp"

#include <kansosen/sdk/error.hpp>

#include <algorithm>
#include <array>
#include <memory>

namespace kansosen {
namespace {

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

InvalidInput too_large(const std::string& name, std::size_t max_bytes) {
    return InvalidInput("{1} is larger than the limit of {2} KB", name, max_bytes / 1024);
}

Error unreadable_file(const std::string& name, std::error_code cause) {
    return Error(Text("Cannot read {1}: {2}", name, cause.message()));
}

// A rename would put a plain file in the place of a link, a pipe or a device.
Path file_to_replace(const Path& path) {
    std::error_code missing;
    if (std::filesystem::is_other(path, missing)) {
        throw Error(Text("Cannot write {1}: it is not an ordinary file", to_utf8(path)));
    }
    const Path real = std::filesystem::canonical(path, missing);
    return missing ? path : real;
}

} // namespace

// Not through a C++ stream: libc++'s take a failed read for the end of the file.
std::string read_stream(std::FILE* stream, std::size_t max_bytes, const std::string& name) {
    std::string content;
    std::array<char, 16384> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), stream)) {
        content.append(block.data(), size);
        if (content.size() > max_bytes) {
            throw too_large(name, max_bytes);
        }
    }
    if (std::feof(stream) == 0) {
        throw unreadable_file(name, last_system_error());
    }
    return content;
}

std::string read_file(const Path& path, std::size_t max_bytes) {
    const std::string name = to_utf8(path);
    std::error_code no_size;
    if (const auto size = std::filesystem::file_size(path, no_size); !no_size && size > max_bytes) {
        throw too_large(name, max_bytes);
    }
    if (std::filesystem::is_directory(path, no_size)) {
        throw unreadable_file(name, std::make_error_code(std::errc::is_a_directory));
    }
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(name.c_str(), "rb"),
                                                               &std::fclose);
    if (!file) {
        throw unreadable_file(name, last_system_error());
    }
    return read_stream(file.get(), max_bytes, name);
}

std::optional<std::string> read_file_if_present(const Path& path, std::size_t max_bytes) {
    std::error_code unreachable;
    if (!std::filesystem::exists(path, unreachable)) {
        return std::nullopt;
    }
    return read_file(path, max_bytes);
}

// The draft has a name of its own, because another process may be writing the same file.
DraftFile::DraftFile(Path path)
    : m_path(std::move(path)), m_target(file_to_replace(m_path)),
      m_draft(Path(m_target) += "." + new_uuid().substr(0, 8) + ".tmp") {
    if (m_path.has_parent_path()) {
        std::error_code cause;
        std::filesystem::create_directories(m_path.parent_path(), cause);
        check(cause);
    }
    m_file.reset(std::fopen(to_utf8(m_draft).c_str(), "wb"));
    if (!m_file) {
        check(last_system_error());
    }
}

DraftFile::~DraftFile() {
    m_file.reset();
    std::error_code ignored;
    std::filesystem::remove(m_draft, ignored);
}

void DraftFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), m_file.get()) != bytes.size()) {
        check(last_system_error());
    }
}

void DraftFile::finish() {
    if (std::fflush(m_file.get()) != 0 || !sync_to_disk(m_file.get()) ||
        std::fclose(m_file.release()) != 0) {
        check(last_system_error());
    }
    check(replace_file(m_draft, m_target));
}

void DraftFile::check(std::error_code cause) const {
    if (cause) {
        throw Error(Text("Cannot write {1}: {2}", to_utf8(m_path), cause.message()),
                    KS_UNAVAILABLE);
    }
}

void write_file_atomically(const Path& path, std::string_view content) {
    DraftFile file(path);
    file.write(content);
    file.finish();
}

Path set_aside(const Path& path) {
    std::error_code cause;
    Path target = Path(path) += ".damaged";
    for (int number = 2; std::filesystem::exists(target, cause); ++number) {
        target = Path(path) += ".damaged-" + std::to_string(number);
    }
    std::filesystem::rename(path, target, cause);
    if (cause) {
        throw Error(Text("Cannot set {1} aside: {2}", to_utf8(path), cause.message()),
                    KS_UNAVAILABLE);
    }
    return target;
}

std::vector<Path> files_in(const Path& folder, std::string_view extension) {
    std::vector<Path> files;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        if (entry.path().extension() == extension && !entry.is_directory(unreadable)) {
            files.push_back(entry.path());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace kansosen
