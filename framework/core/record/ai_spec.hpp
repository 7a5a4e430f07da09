// An AI and how hard it tries, written ID[:key=value,...] as in "alphabeta:level=3".
#pragma once

#include "core/plugins/strategy.hpp"

namespace kansosen {

// A limit of 0 is not given.
struct AiSpec {
    std::string id{};
    std::uint32_t level = 0;
    std::uint32_t depth = 0;
    std::uint32_t time_ms = 0;
    std::uint64_t nodes = 0;
    std::uint32_t threads = 0;
    OptionValues options{}; // The strategy's own.

    // A backslash escapes a comma. Throws InvalidInput.
    static AiSpec parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    // The limits alone. Without a level or limit, that is an analyst's full strength.
    [[nodiscard]] Request request() const;

    // The level that a result may name: 0 if a limit or an option may have changed its strength.
    [[nodiscard]] std::uint32_t rated_level() const;

    // As an opponent: at the strategy's default level, unless a level or limit is given.
    [[nodiscard]] AiSpec for_play(const Strategy& strategy, const Game& game) const;

    bool operator==(const AiSpec&) const = default;
};

} // namespace kansosen
