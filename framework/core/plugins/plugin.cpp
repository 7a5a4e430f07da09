#include "core/plugins/plugin.hpp"

#include "core/base/language.hpp"

namespace kansosen {

const char* kind_name(PluginKind kind) {
    if (kind == PluginKind::game) {
        return "game";
    }
    return kind == PluginKind::ai ? "ai" : "store";
}

std::string renamed_id(std::string_view id) {
    return std::string(id) + "-built-in";
}

std::string renamed_name(const std::string& name) {
    return localised(Text("{1} (built in)", name));
}

std::string Plugin::name() const {
    const std::string own = m_library.translated(m_name);
    return m_is_renamed ? renamed_name(own) : own;
}

} // namespace kansosen
