// Options that a plugin declares, and the values it is given for them.
#pragma once

#include "../abi/option.h"
#include "error.hpp"

#include <limits>
#include <map>

namespace kansosen {

// See abi/option.h. Texts are literals, or otherwise live until the process ends.
struct Option {
    const char* key = nullptr;
    const char* label = nullptr;
    const char* help = nullptr;
    ks_option_type type = KS_OPTION_CHOICE;
    const char* default_value = "";
    std::vector<ks_choice> choices{};
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    std::uint32_t flags = 0;
};

class Settings {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Settings() = default;
    explicit Settings(Values stated, Values defaults = {})
        : m_stated(std::move(stated)), m_defaults(std::move(defaults)) {}

    // False only in check_start, for an option that the record leaves out.
    [[nodiscard]] bool is_stated(std::string_view key) const { return m_stated.contains(key); }

    [[nodiscard]] const std::string& text(std::string_view key) const {
        for (const Values* values : {&m_stated, &m_defaults}) {
            if (const auto found = values->find(key); found != values->end()) {
                return found->second;
            }
        }
        throw Error(Text("No option \"{1}\" is declared", key));
    }

    [[nodiscard]] std::int64_t integer(std::string_view key) const {
        using Limits = std::numeric_limits<std::int64_t>;
        return parse_integer(text(key), Limits::min(), Limits::max());
    }

    [[nodiscard]] bool flag(std::string_view key) const { return text(key) == "true"; }

private:
    Values m_stated;
    Values m_defaults;
};

} // namespace kansosen
