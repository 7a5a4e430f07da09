#include "core/loading/resident_file.hpp"

#include "core/base/file_calls.hpp"
#include "core/loading/library_file.hpp"

#include <kansosen/sdk/error.hpp>

#include <map>
#include <mutex>
#include <optional>

namespace kansosen {
namespace {

struct ResidentFile {
    FileStamp stamp;
    HeldFile held;
};

std::mutex residents_mutex;

// Never destroyed: a search's thread may ask while the process exits.
std::map<Path, ResidentFile>& residents() {
    static auto& all = *new std::map<Path, ResidentFile>;
    return all;
}

std::optional<ResidentFile> find_resident(const Path& path) {
    const std::scoped_lock lock(residents_mutex);
    const auto found = residents().find(path);
    return found != residents().end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

void note_resident(const Path& path) {
    const std::scoped_lock lock(residents_mutex);
    if (!residents().contains(path)) {
        residents().emplace(path, ResidentFile{stamp_of(path), HeldFile(path)});
    }
}

Residency residency_of(const Path& path) {
    const std::optional<ResidentFile> file = find_resident(path);
    if (!file) {
        return Residency::not_loaded;
    }
    if (const FileStamp held = stamp_of(file->held.location());
        held.size >= 0 && held != file->stamp) {
        return Residency::overwritten;
    }
    return stamp_of(path) == file->stamp ? Residency::unchanged : Residency::replaced;
}

Path resident_edition(const Path& path) {
    const std::optional<ResidentFile> file = find_resident(path);
    if (!file || stamp_of(path) == file->stamp) {
        return path;
    }
    if (stamp_of(file->held.location()) != file->stamp) {
        throw Error(Text("{1} has changed. Restart Kansosen to use it", to_utf8(path)));
    }
    return file->held.location();
}

} // namespace kansosen
