#include "core/plugins/plugin.hpp"

namespace kansosen {

const char* kind_name(PluginKind kind) {
    if (kind == PluginKind::game) {
        return "game";
    }
    return kind == PluginKind::ai ? "ai" : "store";
}

} // namespace kansosen
