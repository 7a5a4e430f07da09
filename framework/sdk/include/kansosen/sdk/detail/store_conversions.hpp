// A store's values to and from their ABI form. Each ABI struct points into its source.
#pragma once

#include "../store.hpp"
#include "boundary.hpp"

namespace kansosen::detail {

inline ks_result to_abi(const Result& source) {
    auto result = make_sized<ks_result>();
    result.mode = source.mode;
    result.id = source.id.c_str();
    result.game = source.game.c_str();
    result.variant = source.variant.c_str();
    result.ai = source.ai.c_str();
    result.ai_version = source.ai_version.c_str();
    result.level = source.level;
    result.seat = source.seat;
    result.verdict = source.verdict;
    result.help = source.help;
    result.finished_at = source.finished_at;
    result.record = source.record.c_str();
    return result;
}

inline Result from_abi(const ks_result& given) {
    const ks_result source = read_sized(given);
    return {.id = text_or_empty(source.id),
            .game = text_or_empty(source.game),
            .variant = text_or_empty(source.variant),
            .ai = text_or_empty(source.ai),
            .ai_version = text_or_empty(source.ai_version),
            .level = source.level,
            .mode = source.mode,
            .seat = source.seat,
            .verdict = source.verdict,
            .help = source.help,
            .finished_at = source.finished_at,
            .record = text_or_empty(source.record)};
}

inline ks_filter to_abi(const Filter& source) {
    auto filter = make_sized<ks_filter>();
    filter.mode = source.mode;
    filter.id = text_or_null(source.id);
    filter.game = text_or_null(source.game);
    filter.variant = text_or_null(source.variant);
    filter.ai = text_or_null(source.ai);
    filter.level = source.level;
    filter.assistance = source.assistance;
    filter.since = source.since;
    filter.until = source.until;
    return filter;
}

inline Filter from_abi(const ks_filter& given) {
    const ks_filter source = read_sized(given);
    return {.id = optional_text(source.id),
            .game = optional_text(source.game),
            .variant = optional_text(source.variant),
            .ai = optional_text(source.ai),
            .level = source.level,
            .mode = source.mode,
            .assistance = source.assistance,
            .since = source.since,
            .until = source.until};
}

inline ks_total to_abi(const Total& source) {
    auto total = make_sized<ks_total>();
    total.mode = source.mode;
    total.game = source.game.c_str();
    total.variant = source.variant.c_str();
    total.ai = source.ai.c_str();
    total.level = source.level;
    total.assistance = source.assistance;
    total.day = source.day;
    total.wins = source.wins;
    total.draws = source.draws;
    total.losses = source.losses;
    return total;
}

inline Total from_abi(const ks_total& given) {
    const ks_total source = read_sized(given);
    return {.game = text_or_empty(source.game),
            .variant = text_or_empty(source.variant),
            .ai = text_or_empty(source.ai),
            .level = source.level,
            .mode = source.mode,
            .assistance = source.assistance,
            .day = source.day,
            .wins = source.wins,
            .draws = source.draws,
            .losses = source.losses};
}

inline ks_attachment to_abi(const Attachment& source) {
    auto attachment = make_sized<ks_attachment>();
    attachment.version = source.version;
    attachment.id = source.id.c_str();
    attachment.kind = source.kind.c_str();
    attachment.order = source.order;
    attachment.data = reinterpret_cast<const std::uint8_t*>(source.data.data());
    attachment.length = source.data.size();
    return attachment;
}

inline Attachment from_abi(const ks_attachment& given) {
    const ks_attachment source = read_sized(given);
    if (source.length > KS_MAX_PAYLOAD) {
        throw InvalidInput("An attachment has more than {1} bytes", KS_MAX_PAYLOAD);
    }
    return {.id = text_or_empty(source.id),
            .kind = text_or_empty(source.kind),
            .version = source.version,
            .order = source.order,
            .data = {source.data, source.data + source.length}};
}

inline ks_attachment_query to_abi(const AttachmentQuery& source) {
    auto query = make_sized<ks_attachment_query>();
    query.descending = source.descending ? 1 : 0;
    query.kind = text_or_null(source.kind);
    query.id = text_or_null(source.id);
    query.min_order = source.min_order;
    query.max_order = source.max_order;
    query.page = source.page;
    return query;
}

inline AttachmentQuery from_abi(const ks_attachment_query& given) {
    const ks_attachment_query source = read_sized(given);
    return {.kind = optional_text(source.kind),
            .id = optional_text(source.id),
            .min_order = source.min_order,
            .max_order = source.max_order,
            .descending = source.descending != 0,
            .page = source.page};
}

} // namespace kansosen::detail
