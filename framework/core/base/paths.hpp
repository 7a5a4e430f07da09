// Where programs, plugins and the user's data live.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace kansosen {

using Path = std::filesystem::path;

std::string to_utf8(const Path& path);
Path path_from_utf8(std::string_view text);

// KANSOSEN_DATA_DIR, or the platform's folder for Kansosen's data. It may not exist yet.
Path default_data_folder();

Path program_folder();
Path bundled_plugin_folder(); // Empty in a mobile build, whose bundled plugins have bare names.
Path user_plugin_folder(const Path& data_folder);

// In the order of loading: bundled, the user's, then those in KANSOSEN_PLUGIN_PATH.
std::vector<Path> plugin_folders(const Path& data_folder);

} // namespace kansosen
