// The opponents that a stats server names. Anyone can post any text as an AI's id.
#pragma once

#include "core/plugins/registry.hpp"

namespace kansosen {

class KnownAis {
public:
    // `others` are ids that the operator vouches for. The registry must outlive this.
    KnownAis(const Registry& plugins, std::vector<std::string> others)
        : m_plugins(plugins), m_others(std::move(others)) {}

    // Level 0 stands for any play within limits.
    [[nodiscard]] bool has(const std::string& ai, std::uint32_t level) const {
        const std::optional<Strategy> installed = m_plugins.find_strategy(ai);
        return installed ? level <= std::max(installed->table().level_count, 1U)
                         : level <= KS_MAX_LEVELS && std::ranges::count(m_others, ai) != 0;
    }

private:
    const Registry& m_plugins;
    std::vector<std::string> m_others;
};

} // namespace kansosen
