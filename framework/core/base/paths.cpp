#include "core/base/paths.hpp"

#include "core/base/edition.hpp"

#include <boost/dll/runtime_symbol_info.hpp>

#include <cstdlib>
#include <sstream>

namespace kansosen {
namespace {

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

} // namespace

std::string to_utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

Path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

Path default_data_folder() {
    if (const Path chosen = path_from_utf8(environment("KANSOSEN_DATA_DIR")); !chosen.empty()) {
        return std::filesystem::absolute(chosen);
    }
#if defined(_WIN32)
    return path_from_utf8(environment("LOCALAPPDATA")) / "Kansosen";
#elif defined(__APPLE__)
    return path_from_utf8(environment("HOME")) / "Library/Application Support/Kansosen";
#else
    const Path shared = path_from_utf8(environment("XDG_DATA_HOME"));
    return (shared.is_absolute() ? shared : path_from_utf8(environment("HOME")) / ".local/share") /
           "kansosen";
#endif
}

Path program_folder() {
    return boost::dll::program_location().parent_path();
}

Path bundled_plugin_folder() {
    return is_mobile() ? Path()
                       : (program_folder().parent_path() / KANSOSEN_PLUGIN_SUBDIR).make_preferred();
}

Path user_plugin_folder(const Path& data_folder) {
    return data_folder / "plugins";
}

std::vector<Path> plugin_folders(const Path& data_folder) {
    if (!takes_added_plugins()) {
        return {bundled_plugin_folder()};
    }
    std::vector<Path> folders{bundled_plugin_folder(), user_plugin_folder(data_folder)};
    constexpr char separator = Path::preferred_separator == '/' ? ':' : ';';
    std::istringstream list(environment("KANSOSEN_PLUGIN_PATH"));
    for (std::string folder; std::getline(list, folder, separator);) {
        if (!folder.empty()) {
            folders.push_back(std::filesystem::absolute(path_from_utf8(folder)));
        }
    }
    return folders;
}

} // namespace kansosen
