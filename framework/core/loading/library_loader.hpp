// Loads plugin libraries into this process.
#pragma once

#include "core/plugins/registry.hpp"

namespace kansosen {

// Runs the library's code in this process and checks its tables. Throws Error with the cause.
// If an `edition` is given, that file is loaded, and goes by the name `path`.
Library load_library(const Path& path, const Path& edition = {});

// The file name extension of libraries on this system.
std::string library_extension();

// Those in one of plugin_folders(), in the order of loading.
std::vector<Path> libraries_in(const Path& folder);

// Loads every library without a probe, listing failures in the registry's refused(). A bundled
// plugin gives way to another with its id, unless that id is reserved.
Registry load_trusted_folders(const std::vector<Path>& folders);

} // namespace kansosen
