// What a library says of itself, as plain data that another process or a file can hold.
#pragma once

#include "core/plugins/plugin.hpp"

namespace kansosen {

struct PluginDescription {
    PluginKind kind = PluginKind::game;
    std::string id{};
    std::string name{};

    bool operator==(const PluginDescription&) const = default;
};

struct LibraryDescription {
    std::string name{};
    std::string version{};
    std::string author{};
    std::vector<PluginDescription> plugins{}; // Games, then AIs, then stores.

    [[nodiscard]] bool has(PluginKind kind, std::string_view id) const;

    // An id that both use for the same kind of plugin, or nothing.
    [[nodiscard]] std::string id_shared_with(const LibraryDescription& other) const;

    bool operator==(const LibraryDescription&) const = default;
};

// In the process's language.
LibraryDescription describe_library(const Library& library);

} // namespace kansosen
