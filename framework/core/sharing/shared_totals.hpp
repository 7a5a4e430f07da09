// How everyone has done at one game, as a stats server tells it.
#pragma once

#include "core/plugins/registry.hpp"
#include "core/sharing/known_ais.hpp"
#include "core/storage/results.hpp"

namespace kansosen {

struct SharedTotals {
    // Only the most played are listed.
    static constexpr std::size_t most_groups = 1000;

    Total all{};
    std::vector<Total> groups{}; // By variant, AI and level, for the AIs that are known.

    static SharedTotals of(Results& store, const std::string& game, const KnownAis& known);

    // Throws InvalidInput.
    static SharedTotals parse(std::string_view json);
    [[nodiscard]] std::string json() const;
};

struct ComparedTotal {
    Total own{};
    Total everyone{};
};

// Each of the user's groups with everyone's, sorted. In the games and variants that the user has
// played, the other installed AIs and levels that people have played are added. `everyone` is by
// game.
std::vector<ComparedTotal> side_by_side(const std::vector<Total>& own,
                                        const std::map<std::string, SharedTotals>& everyone,
                                        const Registry& plugins);

} // namespace kansosen
