#include "cli/system_language.hpp"

namespace kansosen::cli {

std::string user_locale() {
    return {};
}

} // namespace kansosen::cli
