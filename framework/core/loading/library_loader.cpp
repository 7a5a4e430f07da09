#include "core/loading/library_loader.hpp"

#include "core/base/edition.hpp"
#include "core/base/files.hpp"
#include "core/base/language.hpp"
#include "core/base/logging.hpp"
#include "core/base/unicode.hpp"
#include "core/loading/library_file.hpp"
#include "core/loading/load_failure.hpp"
#include "core/loading/plugin_ids.hpp"
#include "core/loading/resident_file.hpp"
#include "core/plugins/library_description.hpp"
#include "core/worker/crash_watch.hpp"

#include <kansosen/sdk/error.hpp>

#include <boost/dll/shared_library.hpp>

#include <deque>
#include <mutex>

namespace kansosen {
namespace {

// What a library may point to for as long as the process lives.
struct Residence {
    boost::dll::shared_library file;
    std::string log_prefix;
    ks_host host{sizeof(ks_host), KS_ABI_VERSION, this, &log};

    static void log(void* context, ks_log_level level, const char* message) noexcept {
        write_log(level, static_cast<Residence*>(context)->log_prefix +
                             (message != nullptr ? message : ""));
    }
};

// Never destroyed, so that no library is unloaded, even at exit.
Residence& new_residence() {
    static std::mutex mutex;
    static auto& all = *new std::deque<Residence>;
    const std::scoped_lock lock(mutex);
    return all.emplace_back();
}

// "Nim" (game nim, ai nim-expert, in /plugins/libnim.so)
std::string label_of(const Library& library) {
    const LibraryDescription description = describe_library(library);
    std::string label = '"' + excerpt(description.name) + "\" (";
    for (const PluginDescription& plugin : description.plugins) {
        label.append(kind_name(plugin.kind)).append(" ").append(plugin.id).append(", ");
    }
    return label + "in " + to_utf8(library.path()) + ")";
}

bool gives_way_among(const std::vector<Library>& libraries, const Plugin& plugin) {
    const auto is_bundled = [folder = bundled_plugin_folder()](const Library& library) {
        return library.path().parent_path() == folder;
    };
    return is_bundled(plugin.library()) && !is_reserved({plugin.kind(), plugin.id()}) &&
           std::ranges::any_of(libraries, [&](const Library& other) {
               return !is_bundled(other) && describe_library(other).has(plugin.kind(), plugin.id());
           });
}

} // namespace

Library load_library(const Path& path, const Path& edition) {
    const Path name = is_packed(path) ? path : std::filesystem::absolute(path);
    const Path file = edition.empty() ? name : edition;
    if (residency_of(file) == Residency::not_loaded) {
        check_library_file(file);
    }
    const LibraryArrival arrival(name);
    Residence& residence = new_residence();
    residence.log_prefix = to_utf8(name.filename()) + ": ";
    try {
        namespace mode = boost::dll::load_mode;
        // Without the last, Boost looks for a bare name in the working directory.
        residence.file.load(
            file, mode::rtld_now | mode::rtld_local |
                      (is_packed(file) ? mode::search_system_folders : mode::default_mode));
    } catch (const std::exception& failure) {
        throw Error(explain_load_failure(failure.what(), file));
    }
    note_resident(file);
    if (!residence.file.has(KS_ENTRY_NAME)) {
        throw Error("It is not a Kansosen plugin: it has no entry point named kansosen_plugin");
    }
    auto& entry = residence.file.get<decltype(kansosen_plugin)>(KS_ENTRY_NAME);
    Library library = Library::adopt(entry(&residence.host), name);
    arrival.settle(reinterpret_cast<const void*>(&entry), label_of(library));
    return library;
}

std::string library_extension() {
    return boost::dll::shared_library::suffix().string();
}

std::vector<Path> libraries_in(const Path& folder) {
    return folder.empty() ? packed_libraries() : files_in(folder, library_extension());
}

Registry load_trusted_folders(const std::vector<Path>& folders) {
    std::vector<RefusedLibrary> refused;
    const auto attempt = [&](const Path& path, const auto& work) {
        try {
            work();
        } catch (const std::exception& failure) {
            write_log(KS_LOG_WARNING, "Refused " + to_utf8(path) + ": " + failure.what());
            refused.push_back({path, message_of(failure)});
        }
    };
    std::vector<Library> libraries;
    for (const Path& folder : folders) {
        for (const Path& path : libraries_in(folder)) {
            attempt(path, [&] { libraries.push_back(load_library(path)); });
        }
    }
    Registry registry;
    for (const Library& library : libraries) {
        attempt(library.path(), [&] {
            registry.add(library,
                         [&](const Plugin& plugin) { return gives_way_among(libraries, plugin); });
        });
    }
    registry.set_refused(std::move(refused));
    return registry;
}

} // namespace kansosen
