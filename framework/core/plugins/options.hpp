// Checks values against the options that a plugin declares.
#pragma once

#include <kansosen/sdk/options.hpp>

#include <span>

namespace kansosen {

using OptionValues = Settings::Values;
using OptionList = std::span<const ks_option* const>;

// The value in its one stored spelling. Throws InvalidInput, saying what the option takes.
std::string checked_value(const ks_option& option, std::string_view value);

// Throws InvalidInput for an unknown key or a bad value.
OptionValues checked_values(OptionList options, const OptionValues& given);

// As checked_values, with defaults for the rest.
OptionValues completed_values(OptionList options, const OptionValues& given);

// Whether the key is one that every AI takes, such as "depth".
bool is_search_limit(std::string_view key);

// Points into the values it is made from.
class AbiSettings {
public:
    explicit AbiSettings(const OptionValues& values);
    AbiSettings(const AbiSettings&) = delete;
    AbiSettings& operator=(const AbiSettings&) = delete;
    ~AbiSettings() = default;

    [[nodiscard]] const ks_settings* get() const { return &m_settings; }

private:
    std::vector<ks_setting> m_items;
    ks_settings m_settings{};
};

// From texts of the form KEY=VALUE. Throws InvalidInput.
OptionValues parse_options(const std::vector<std::string>& options);

} // namespace kansosen
