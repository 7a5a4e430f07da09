#include "cli/system_language.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"

#include <cstdlib>

namespace kansosen::cli {
namespace {

// Such as "fr:ja_JP.UTF-8", from the first of POSIX's and GNU's variables that is set.
std::string wanted_locales() {
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return user_locale();
}

bool is_spoken(std::string_view tag) {
    return tag == "en" ||
           std::ranges::count(detail::translations(), tag, &Translation::language) != 0;
}

} // namespace

void follow_system_language() {
    const std::string wanted = wanted_locales();
    for (const std::string_view locale : split(wanted, ':')) {
        std::string full_tag(locale.substr(0, locale.find_first_of(".@")));
        std::ranges::replace(full_tag, '_', '-');
        for (std::string_view tag = full_tag; !tag.empty(); tag = detail::broader_language(tag)) {
            if (is_spoken(tag)) {
                set_language(std::string(tag));
                return;
            }
        }
    }
}

} // namespace kansosen::cli
