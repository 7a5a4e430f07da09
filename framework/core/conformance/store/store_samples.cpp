#include "core/conformance/store/store_samples.hpp"

#include <array>

namespace kansosen::store_suite {
namespace {

bool one_in(Trial& trial, std::size_t count) {
    return trial.random().below(count) == 0;
}

// Often at the very edge of a day. The days are around 1970, where division changes direction, and
// in 2001: long before any real result, so that a filter on time alone finds little else.
std::int64_t sample_time(Trial& trial) {
    constexpr std::array<std::int64_t, 8> days{-1, 0, 1, 2, 11'400, 11'401, 11'402, 11'405};
    constexpr std::array<std::int64_t, 5> offsets{-1, 0, 0, 1, milliseconds_per_day / 2};
    const std::int64_t day = trial.random().pick(days);
    return day * milliseconds_per_day + trial.random().pick(offsets);
}

std::string sample_name(Trial& trial) {
    return trial.own(trial.random().pick(std::array{"a", "ab", "b"}));
}

std::string sample_name_or_none(Trial& trial) {
    return one_in(trial, 3) ? "" : sample_name(trial);
}

std::int64_t sample_order(Trial& trial) {
    using Limits = std::numeric_limits<std::int64_t>;
    constexpr std::array<std::int64_t, 8> orders{Limits::min(),     -10,          -1, 0, 2, 10,
                                                 1'700'000'000'000, Limits::max()};
    return trial.random().pick(orders);
}

} // namespace

Result sample_result(Trial& trial) {
    Random& random = trial.random();
    Result result{.id = trial.new_id(),
                  .game = sample_name(trial),
                  .variant = sample_name_or_none(trial),
                  .verdict = random.pick(std::array{KS_WIN, KS_DRAW, KS_LOSS}),
                  .help = random.pick(std::array{0U, 0U, 0U, 1U, 6U, 256U}),
                  .finished_at = sample_time(trial),
                  .record = "record " + std::to_string(random.next())};
    if (one_in(trial, 4)) {
        result.mode = one_in(trial, 2) ? KS_MODE_TWO_PEOPLE : KS_MODE_TWO_AIS;
    } else {
        result.ai = sample_name(trial);
        result.ai_version = one_in(trial, 2) ? "1.0" : "1.1";
        result.level = static_cast<std::uint32_t>(random.below(3));
        result.seat = static_cast<ks_seat>(random.below(2));
    }
    return result;
}

Attachment sample_attachment(Trial& trial, const std::string& id) {
    return {.id = id,
            .kind = sample_name(trial),
            .version = static_cast<std::uint32_t>(trial.random().between(1, 3)),
            .order = sample_order(trial),
            .data = "data " + std::to_string(trial.random().next())};
}

Filter sample_filter(Trial& trial) {
    // Fields mostly come from one result, or few filters would match anything.
    const Result like =
        one_in(trial, 5) ? sample_result(trial) : trial.random().pick(trial.results());
    const auto sometimes = [&trial]<class Field>(std::size_t odds, Field value) {
        return one_in(trial, odds) ? std::move(value) : Field{};
    };
    Filter filter{.id = sometimes(12, std::optional(like.id)),
                  .game = sometimes(2, std::optional(like.game)),
                  .variant = sometimes(4, std::optional(like.variant)),
                  .ai = sometimes(4, std::optional(like.ai)),
                  .level = sometimes(4, like.level),
                  .mode = sometimes(4, like.mode),
                  .assistance = sometimes(4, like.assistance()),
                  .since = sometimes(3, sample_time(trial)),
                  .until = sometimes(3, sample_time(trial))};
    if (!filter.id && !filter.game && filter.variant.value_or("").empty() &&
        filter.ai.value_or("").empty() && filter.until == 0) {
        filter.until = 12'000 * milliseconds_per_day; // Keeps a full store's results out.
    }
    return filter;
}

Page sample_page(Trial& trial) {
    constexpr std::array<std::uint64_t, 8> counts{0, 0, 0, 1, 2, 5, 1000, UINT64_MAX};
    return {.offset = trial.random().pick(counts), .limit = trial.random().pick(counts)};
}

AttachmentQuery sample_query(Trial& trial, const std::string& id) {
    AttachmentQuery query{.descending = one_in(trial, 2), .page = sample_page(trial)};
    if (one_in(trial, 3)) {
        query.id = id;
    }
    if (!query.id || one_in(trial, 3)) {
        query.kind = sample_name(trial);
    }
    if (one_in(trial, 2)) {
        query.min_order = sample_order(trial);
    }
    if (one_in(trial, 2)) {
        query.max_order = sample_order(trial);
    }
    return query;
}

std::vector<std::string> awkward_texts() {
    return {"",
            "it's \"quoted\" `twice` \\' \\",
            "<b onclick=\"x()\">&amp;</b> ]]>",
            "'); SELECT 1; -- ? :name %s {1}",
            "感想戦",
            "\U0001F3B2\U0001F1EF\U0001F1F5",
            " line\r\nbreak\t\x01\x1a\n",
            "\uFEFFmarked",
            "NULL",
            "007",
            "1e3"};
}

std::vector<std::string> similar_texts() {
    return {"e", "E", "e ", "\u00E9", "e\u0301", "\uFF45", "_", "%", "\U0001F600", "\U0001F601"};
}

} // namespace kansosen::store_suite
