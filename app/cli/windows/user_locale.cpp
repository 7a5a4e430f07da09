#include "cli/system_language.hpp"

#include <array>

#include <windows.h>

namespace kansosen::cli {

std::string user_locale() {
    std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SNAME, name.data(), name.size());
    return name.data();
}

} // namespace kansosen::cli
