// What a game, a strategy and a store have in common.
#pragma once

#include "core/plugins/library.hpp"
#include "core/plugins/options.hpp"

namespace kansosen {

enum class PluginKind { game, ai, store };

// "game", "ai" or "store", as in JSON and stored keys.
const char* kind_name(PluginKind kind);

// What a bundled plugin is called beside a user's own that had its id first.
std::string renamed_id(std::string_view id);
std::string renamed_name(const std::string& name);

// Cheap to copy, as are the classes derived from it. Texts come in the process's language.
class Plugin {
public:
    [[nodiscard]] PluginKind kind() const { return m_kind; }
    [[nodiscard]] const Library& library() const { return m_library; }
    [[nodiscard]] std::string id() const { return m_is_renamed ? renamed_id(m_id) : m_id; }
    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string summary() const { return m_library.translated(m_summary); }
    [[nodiscard]] OptionList options() const { return m_options; }

    // Its table keeps the id that it has.
    void rename() { m_is_renamed = true; }

protected:
    template <class Table>
    Plugin(PluginKind kind, Library library, const Table& table)
        : m_kind(kind), m_library(std::move(library)), m_id(table.id), m_name(table.name),
          m_summary(table.summary), m_options(table.options, table.option_count) {}

private:
    PluginKind m_kind;
    Library m_library;
    const char* m_id;
    const char* m_name;
    const char* m_summary;
    OptionList m_options;
    bool m_is_renamed = false;
};

} // namespace kansosen
