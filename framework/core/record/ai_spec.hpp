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
    // Between two levels, written "level=3.4": the level above plays so many of ten moves.
    std::uint32_t tenths = 0;

    // A backslash escapes a comma. Throws InvalidInput.
    static AiSpec parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    // The limits alone. Without a level or limit, that is an analyst's full strength.
    [[nodiscard]] Request request() const;

    // The same for one move in play, at the level that `draw` picks if it is between two.
    [[nodiscard]] Request request_for_move(std::uint64_t draw) const;

    // "3" or "3.4".
    [[nodiscard]] std::string level_text() const;

    // Whether its level alone decides its strength, with no limit or option.
    [[nodiscard]] bool goes_by_level() const;

    // The level that a result may name: 0 unless it had exactly that level's strength.
    [[nodiscard]] std::uint32_t rated_level() const;

    // As an opponent: at the strategy's default level, unless a level or limit is given.
    [[nodiscard]] AiSpec for_play(const Strategy& strategy, const Game& game) const;

    bool operator==(const AiSpec&) const = default;
};

} // namespace kansosen
