// A loaded plugin library.
#pragma once

#include "core/base/paths.hpp"

#include <kansosen/abi/library.h>

namespace kansosen {

// Cheap to copy. A library is never unloaded, so its tables stay valid.
class Library {
public:
    // Checks the table, and throws Error with the cause if it is unsound.
    static Library adopt(const ks_library* table, Path path = {});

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
