#include "core/plugins/library.hpp"

#include "core/base/language.hpp"
#include "core/plugins/table_checks.hpp"

#include <kansosen/sdk/error.hpp>

namespace kansosen {

Library Library::adopt(const ks_library* table, Path path) {
    if (table == nullptr) {
        throw Error("Its entry point failed. The log may say why");
    }
    check_tables(*table);
    return {*table, std::move(path)};
}

std::string Library::translated(const char* english) const {
    if (english == nullptr) {
        return {};
    }
    const char* text =
        m_table->translate != nullptr ? m_table->translate(english, language().c_str()) : nullptr;
    return text != nullptr ? text : english;
}

} // namespace kansosen
