// The file of the ids that bundled plugins had in a data folder before any of the user's.
#pragma once

#include "core/plugins/plugin.hpp"

#include <set>

namespace kansosen {

// "game/othello", as that file has them.
std::string kind_and_id(PluginKind kind, std::string_view id);

// Both throw Error. A missing file has no ids.
std::set<std::string> read_bundled_ids(const Path& data_folder);
void write_bundled_ids(const Path& data_folder, const std::set<std::string>& ids);

} // namespace kansosen
