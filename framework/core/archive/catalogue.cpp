#include "core/archive/catalogue.hpp"

#include "core/archive/file_lock.hpp"
#include "core/base/file_calls.hpp"
#include "core/base/files.hpp"
#include "core/base/identity.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"

#include <cerrno>
#include <chrono>
#include <set>
#include <thread>

namespace kansosen {
namespace {

constexpr DocumentFormat catalogue_format{"kansosen-archive", 1};
constexpr const char* segment_extension = ".games";

Path archive_folder(const Path& data_folder) {
    return data_folder / "archive";
}

Path catalogue_path(const Path& data_folder) {
    return archive_folder(data_folder) / "catalogue.json";
}

ArchivedFile file_from(const Json& entry) {
    ArchivedFile file{
        text_field(entry, "name"), text_field(entry, "game"),
        static_cast<std::uint32_t>(integer_field(entry, "rules_version", 1, UINT32_MAX)),
        static_cast<std::size_t>(integer_field(entry, "games", 0, UINT32_MAX)),
        text_list_field(entry, "segments")};
    if (!std::ranges::all_of(file.segments, &is_uuid)) {
        throw bad_field("segments");
    }
    return file;
}

// A segment knows its game, but not the name that it was added under.
std::vector<ArchivedFile> recovered_files(const Path& data_folder) {
    std::vector<ArchivedFile> files;
    for (const Path& path : files_in(archive_folder(data_folder), segment_extension)) {
        const std::string id = to_utf8(path.stem());
        const std::string name = "recovered-" + id.substr(0, 8);
        try {
            Segment segment = Segment::in_file(name, path);
            const Record first = segment.record(0);
            if (is_uuid(id)) {
                files.push_back(
                    {name, first.game, first.rules_version, segment.index().facts.size(), {id}});
            }
        } catch (const Error& failure) {
            write_log(KS_LOG_WARNING, failure.what());
        }
    }
    std::ranges::stable_sort(files, {}, &ArchivedFile::game);
    return files;
}

} // namespace

std::vector<ArchivedFile> archived_files(const Path& data_folder) try {
    const auto text = read_file_if_present(catalogue_path(data_folder), max_document_bytes);
    if (!text) {
        return recovered_files(data_folder);
    }
    std::vector<ArchivedFile> files;
    const Json document = parse_document(*text, catalogue_format);
    for (const Json& entry : typed_field(document, "files", Json::value_t::array)) {
        files.push_back(file_from(entry));
    }
    return files;
} catch (const Error& failure) {
    const Text cause(translatable("{1} cannot be used and is left as it is. {2}"),
                     to_utf8(catalogue_path(data_folder)), failure.cause());
    throw Error(
        failure.status() == KS_INVALID
            ? Text("{1}. Delete it, and the games are found again without their files' names",
                   cause)
            : cause,
        failure.status());
}

Path segment_path(const Path& data_folder, const std::string& segment) {
    return archive_folder(data_folder) / (segment + segment_extension);
}

void check_rules(const ArchivedFile& file, const Game& game) {
    if (file.rules_version != game.rules_version()) {
        throw Error(Text("{1} was added under other rules of {2}. Remove it from the archive",
                         file.name, game.name()),
                    KS_UNSUPPORTED);
    }
}

ArchiveChange::ArchiveChange(Path data_folder, const std::function<void()>& while_waiting)
    : m_data_folder(std::move(data_folder)) {
    const std::string lock = to_utf8(archive_folder(m_data_folder) / "lock");
    std::error_code cause;
    std::filesystem::create_directories(archive_folder(m_data_folder), cause);
    m_lock.reset(open_for_locking(lock));
    if (!m_lock) {
        cause = cause ? cause : std::error_code(errno, std::generic_category());
        throw Error(Text("Cannot write {1}: {2}", lock, cause.message()), KS_UNAVAILABLE);
    }
    while (!try_to_lock(m_lock.get())) {
        if (while_waiting) {
            while_waiting();
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    m_files = archived_files(m_data_folder);
    // From now on there is a catalogue, so no segment of an unfinished change can be recovered.
    if (!std::filesystem::exists(catalogue_path(m_data_folder), cause)) {
        for (const Path& unreadable : unnamed_files(segment_extension)) {
            set_aside(unreadable);
        }
        commit(m_files);
    }
    sweep();
}

ArchiveChange::~ArchiveChange() {
    try {
        sweep();
    } catch (const std::exception&) {
        // The next change will do it.
    }
}

void ArchiveChange::commit(std::vector<ArchivedFile> files) {
    std::ranges::sort(files, [](const ArchivedFile& one, const ArchivedFile& other) {
        return one.game != other.game ? one.game < other.game : one.name < other.name;
    });
    Json document = new_document(catalogue_format);
    document["files"] = Json::array();
    for (const ArchivedFile& file : files) {
        document["files"].push_back({{"name", file.name},
                                     {"game", file.game},
                                     {"rules_version", file.rules_version},
                                     {"games", file.games},
                                     {"segments", file.segments}});
    }
    const std::string text = json_text(document) + "\n";
    if (text.size() > max_document_bytes) {
        throw InvalidInput("The archive has too many files. Pack them into one .zip and add that");
    }
    write_file_atomically(catalogue_path(m_data_folder), text);
    m_files = std::move(files);
}

ArchivedFile ArchiveChange::remove(const std::string& name, const std::string& game) {
    if (name == own_games_name) {
        throw InvalidInput("Your own games are always in the archive");
    }
    std::vector<ArchivedFile> kept;
    std::vector<ArchivedFile> named;
    for (const ArchivedFile& file : m_files) {
        (file.name == name && (game.empty() || file.game == game) ? named : kept).push_back(file);
    }
    if (named.empty()) {
        throw InvalidInput("The archive has no file \"{1}\"", excerpt(name, 200));
    }
    if (named.size() > 1) {
        throw InvalidInput("Several games have a file \"{1}\". Say which game is meant", name);
    }
    commit(std::move(kept));
    return named.front();
}

std::vector<Path> ArchiveChange::unnamed_files(const char* extension) const {
    std::set<Path> named;
    for (const ArchivedFile& file : m_files) {
        for (const std::string& segment : file.segments) {
            named.insert(segment_path(m_data_folder, segment));
        }
    }
    std::vector<Path> paths = files_in(archive_folder(m_data_folder), extension);
    std::erase_if(paths, [&](const Path& path) { return named.contains(path); });
    return paths;
}

void ArchiveChange::sweep() const {
    for (const char* extension : {segment_extension, ".tmp"}) {
        for (const Path& path : unnamed_files(extension)) {
            std::ignore = remove_file(path); // The next change tries again.
        }
    }
}

} // namespace kansosen
