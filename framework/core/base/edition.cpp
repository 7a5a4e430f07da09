#include "core/base/edition.hpp"

#include <algorithm>
#include <sstream>

namespace kansosen {

bool is_mobile() {
    return KANSOSEN_MOBILE != 0;
}

bool takes_added_plugins() {
    return KANSOSEN_ADDED_PLUGINS != 0;
}

const std::vector<Path>& packed_libraries() {
    static const std::vector<Path> libraries = [] {
        std::vector<Path> names;
        std::istringstream list(KANSOSEN_PACKED_LIBRARIES);
        for (std::string name; std::getline(list, name, '/');) {
            names.push_back(path_from_utf8(name));
        }
        std::sort(names.begin(), names.end());
        return names;
    }();
    return libraries;
}

bool is_packed(const Path& library) {
    const std::vector<Path>& all = packed_libraries();
    return std::find(all.begin(), all.end(), library) != all.end();
}

bool is_reserved_id(const std::string& kind_and_id) {
    return std::string_view(KANSOSEN_RESERVED_IDS).find('+' + kind_and_id + '+') !=
           std::string_view::npos;
}

} // namespace kansosen
