// A finished game as the app sends it to a stats server. Nothing in it tells who played, or when.
#pragma once

#include "core/plugins/registry.hpp"
#include "core/record/record.hpp"

namespace kansosen {

inline constexpr std::size_t max_shared_result_bytes = 64 * 1024;

struct SharedResult {
    std::string id{};
    std::string game{};
    std::optional<std::uint32_t> rules_version{};
    OptionValues options{};
    std::string start{};
    std::vector<std::string> moves{};
    Seat seat = 0; // The person's.
    std::string ai{};
    std::string ai_version{};
    std::uint32_t level = 0;
    bool has_resigned = false;
    bool is_out_of_time = false; // Counts as resigning too, which is what every server knows.

    // For a finished game of a person against an AI, unless that AI lost on time.
    static SharedResult of(const Record& record);

    // Throws InvalidInput, naming the field.
    static SharedResult parse(std::string_view json);
    [[nodiscard]] std::string json() const;

    // Replays the game, and takes the verdict from that. The record is the same however the game
    // was spelt and whenever it came. Throws Error with KS_INVALID or KS_UNSUPPORTED to refuse it.
    [[nodiscard]] Result verified(const Registry& plugins, std::int64_t now) const;
};

} // namespace kansosen
