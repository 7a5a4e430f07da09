#include "core/plugins/options.hpp"

#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

constexpr std::size_t max_option_bytes = 4096;

std::string checked_choice(const ks_option& option, std::string_view value) {
    std::vector<std::string> allowed;
    for (const ks_choice& choice : std::span(option.choices, option.choice_count)) {
        if (ascii_lower(choice.value) == ascii_lower(trimmed(value))) {
            return choice.value;
        }
        allowed.emplace_back(choice.value);
    }
    throw InvalidInput("\"{1}\" is not one of {2}", excerpt(value), join(allowed, ", "));
}

std::string checked_flag(std::string_view value) {
    const std::string word = ascii_lower(trimmed(value));
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return "true";
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return "false";
    }
    throw InvalidInput("\"{1}\" is neither true nor false", excerpt(value));
}

std::string checked_by_type(const ks_option& option, std::string_view value) {
    if (value.size() > max_option_bytes || value.find('\0') != std::string_view::npos ||
        !is_utf8(value)) {
        throw InvalidInput("the value is not UTF-8 text of at most {1} bytes", max_option_bytes);
    }
    switch (option.type) {
    case KS_OPTION_INTEGER:
        return std::to_string(
            parse_integer(trimmed(plain_text(value)), option.minimum, option.maximum));
    case KS_OPTION_CHOICE:
        return checked_choice(option, value);
    case KS_OPTION_FLAG:
        return checked_flag(value);
    default:
        return std::string(value);
    }
}

const ks_option& option_named(OptionList options, const std::string& key) {
    std::vector<std::string> known;
    for (const ks_option* option : options) {
        if (key == option->key) {
            return *option;
        }
        known.emplace_back(option->key);
    }
    if (known.empty()) {
        throw InvalidInput("There is no option \"{1}\"", excerpt(key));
    }
    throw InvalidInput("There is no option \"{1}\". The options are: {2}", excerpt(key),
                       join(known, ", "));
}

} // namespace

std::string checked_value(const ks_option& option, std::string_view value) {
    try {
        return checked_by_type(option, value);
    } catch (const Error& failure) {
        throw InvalidInput("Option {1}: {2}", std::string(option.key), failure.cause());
    }
}

OptionValues checked_values(OptionList options, const OptionValues& given) {
    OptionValues values;
    for (const auto& [key, value] : given) {
        values[key] = checked_value(option_named(options, key), value);
    }
    return values;
}

OptionValues completed_values(OptionList options, const OptionValues& given) {
    OptionValues values = checked_values(options, given);
    for (const ks_option* option : options) {
        values.try_emplace(option->key, option->default_value);
    }
    return values;
}

bool is_search_limit(std::string_view key) {
    return key == "level" || key == "depth" || key == "time-ms" || key == "nodes" ||
           key == "threads";
}

AbiSettings::AbiSettings(const OptionValues& values) {
    for (const auto& [key, value] : values) {
        m_items.push_back({key.c_str(), value.c_str()});
    }
    m_settings = {m_items.data(), static_cast<std::uint32_t>(m_items.size())};
}

OptionValues parse_options(const std::vector<std::string>& options) {
    OptionValues given;
    for (const std::string_view option : options) {
        const auto equals = option.find('=');
        if (equals == std::string_view::npos) {
            throw InvalidInput("The option \"{1}\" has no value. Write --option KEY=VALUE",
                               excerpt(option));
        }
        given[std::string(trimmed(option.substr(0, equals)))] = option.substr(equals + 1);
    }
    return given;
}

} // namespace kansosen
