#include "cli/system_language.hpp"

#include "cli/japanese.hpp"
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

} // namespace

void follow_system_language() {
    const std::vector<Translation> own{cli_japanese()};
    std::ranges::copy(own, std::back_inserter(detail::translations()));
    const std::string wanted = wanted_locales();
    for (const std::string_view locale : split(wanted, ':')) {
        const std::string_view tag = locale.substr(0, locale.find_first_of("_-.@"));
        if (tag == "en" || std::ranges::count(own, tag, &Translation::language) != 0) {
            set_language(std::string(tag));
            return;
        }
    }
}

} // namespace kansosen::cli
