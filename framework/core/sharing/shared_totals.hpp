// How everyone has done at one game, as a stats server tells it.
#pragma once

#include "core/storage/results.hpp"

namespace kansosen {

struct SharedTotals {
    // Anyone can invent an AI's name, so only the most played groups are listed.
    static constexpr std::size_t most_groups = 1000;

    Total all{};
    std::vector<Total> groups{}; // By variant, AI and level.

    static SharedTotals of(Results& store, const std::string& game);

    // Throws InvalidInput.
    static SharedTotals parse(std::string_view json);
    [[nodiscard]] std::string json() const;

    // The group with the same variant, AI and level.
    [[nodiscard]] std::optional<Total> beside(const Total& own) const;
};

} // namespace kansosen
