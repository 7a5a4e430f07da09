// Options in their ABI form.
#pragma once

#include "../options.hpp"
#include "boundary.hpp"

namespace kansosen::detail {

// Points into the options it is made from.
class OptionTable {
public:
    explicit OptionTable(const std::vector<Option>& options) {
        for (const Option& option : options) {
            auto entry = make_sized<ks_option>();
            entry.type = option.type;
            entry.flags = option.flags;
            entry.key = option.key;
            entry.label = option.label;
            entry.help = option.help;
            entry.default_value = option.default_value;
            entry.minimum = option.minimum;
            entry.maximum = option.maximum;
            entry.choices = option.choices.data();
            entry.choice_count = count_of(option.choices);
            m_options.push_back(entry);
        }
        m_pointers = pointers_to(m_options);
    }

    template <class Table> void add_to(Table& table) const {
        table.options = m_pointers.data();
        table.option_count = count_of(m_pointers);
    }

private:
    std::vector<ks_option> m_options;
    std::vector<const ks_option*> m_pointers;
};

template <class Table> Settings read_settings(const Table& table, const ks_settings& settings) {
    Settings::Values stated;
    for (std::uint32_t i = 0; i < settings.count; ++i) {
        stated[settings.items[i].key] = settings.items[i].value;
    }
    Settings::Values defaults;
    for (std::uint32_t i = 0; i < table.option_count; ++i) {
        defaults[table.options[i]->key] = table.options[i]->default_value;
    }
    return Settings(std::move(stated), std::move(defaults));
}

} // namespace kansosen::detail
