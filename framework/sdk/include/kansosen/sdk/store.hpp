// What a stats store is in C++. abi/store.h gives the rules for each part, and store_queries.hpp
// answers queries for a store that holds everything in memory. Throw Error with the fitting status.
//
//     static StoreInfo info();
//     explicit S(StoreSetup&);
//     ks_append_answer append(const Result&);
//     std::vector<Result> list(const Filter&, Page);
//     std::vector<Total> totals(const Filter&, Grouping);
//     void remove(const std::string& id);
//     void attach(const Attachment&);
//     std::vector<Attachment> attachments(const AttachmentQuery&);
//     void detach(const std::string& id, const std::string& kind);
#pragma once

#include "../abi/store.h"
#include "options.hpp"

#include <compare>
#include <optional>

namespace kansosen {

using Page = ks_page;
using Grouping = std::uint32_t; // KS_GROUP bits.

inline constexpr std::int64_t milliseconds_per_day = 86'400'000;

// Texts are literals, or otherwise live until the process ends.
struct StoreInfo {
    const char* id = nullptr;
    const char* name = nullptr;
    const char* summary = "";
    std::vector<Option> options{};
};

struct StoreSetup {
    std::string data_folder{}; // UTF-8.
    Settings settings{};
    bool recover = false;
    Text notice{}; // The store may set this to tell the user something.
};

struct Result {
    std::string id{};
    std::string game{};
    std::string variant{};
    std::string ai{};
    std::string ai_version{};
    std::uint32_t level = 0;
    ks_mode mode = KS_MODE_AGAINST_AI;
    ks_seat seat = 0;
    ks_verdict verdict = KS_DRAW;
    std::uint32_t help = 0;
    std::int64_t finished_at = 0;
    std::string record{};

    [[nodiscard]] ks_assistance assistance() const {
        return help != 0 ? KS_ASSISTED : KS_UNASSISTED;
    }

    bool operator==(const Result&) const = default;
};

struct Filter {
    std::optional<std::string> id{};
    std::optional<std::string> game{};
    std::optional<std::string> variant{};
    std::optional<std::string> ai{};
    std::uint32_t level = 0;
    ks_mode mode = KS_MODE_ANY;
    ks_assistance assistance = KS_ASSISTANCE_ANY;
    std::int64_t since = 0;
    std::int64_t until = 0;
};

struct Total {
    std::string game{};
    std::string variant{};
    std::string ai{};
    std::uint32_t level = 0;
    ks_mode mode = KS_MODE_ANY;
    ks_assistance assistance = KS_ASSISTANCE_ANY;
    std::int64_t day = 0;
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    // Not `auto`, which needs a <=> for strings that libc++ 14 lacks.
    std::strong_ordering operator<=>(const Total&) const = default;
};

struct Attachment {
    std::string id{};
    std::string kind{};
    std::uint32_t version = 1;
    std::int64_t order = 0;
    std::string data{}; // Any bytes.

    bool operator==(const Attachment&) const = default;
};

struct AttachmentQuery {
    std::optional<std::string> kind{};
    std::optional<std::string> id{};
    std::int64_t min_order = std::numeric_limits<std::int64_t>::min();
    std::int64_t max_order = std::numeric_limits<std::int64_t>::max();
    bool descending = false;
    Page page{};
};

} // namespace kansosen
