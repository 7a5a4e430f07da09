// A loaded plugin library.
#pragma once

#include "core/base/paths.hpp"

#include <kansosen/abi/library.h>

namespace kansosen {

// Cheap to copy. A library is never unloaded, so its tables stay valid.
class Library {
public:
    // Runs the library's code in this process and checks its tables. Throws Error with the cause.
    // If an `edition` is given, that file is loaded, and goes by the name `path`.
    static Library load(const Path& path, const Path& edition = {});

    // For a table that is linked into this program.
    static Library adopt(const ks_library* table, Path path = {});

    // The file name extension of libraries on this system.
    static std::string extension();

    // Those in one of plugin_folders(), in the order of loading.
    static std::vector<Path> all_in(const Path& folder);

    [[nodiscard]] const ks_library& table() const { return *m_table; }
    [[nodiscard]] const Path& path() const { return m_path; }
    [[nodiscard]] std::string name() const { return translated(m_table->name); }
    [[nodiscard]] std::string version() const { return m_table->version; }
    [[nodiscard]] std::string author() const { return translated(m_table->author); }

    // A text from the library's tables, in the process's language. Empty for nullptr.
    [[nodiscard]] std::string translated(const char* english) const;

private:
    Library(const ks_library& table, Path path) : m_table(&table), m_path(std::move(path)) {}

    const ks_library* m_table;
    Path m_path;
};

} // namespace kansosen
