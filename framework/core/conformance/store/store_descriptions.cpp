#include "core/conformance/store/store_descriptions.hpp"

#include "core/base/unicode.hpp"

#include <fmt/format.h>

#include <array>

namespace kansosen::store_suite {
namespace {

std::string describe_wanted(const std::optional<std::string>& text) {
    return text ? describe(*text) : "NULL";
}

} // namespace

std::string describe(const std::string& bytes) {
    constexpr std::size_t max_shown = 64;
    std::string shown = "\"";
    // Escaped, because texts that differ here often look alike.
    for (const char character : bytes.substr(0, max_shown)) {
        const auto byte = static_cast<unsigned char>(character);
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        shown += is_plain ? std::string(1, character) : fmt::format("\\x{:02x}", byte);
    }
    return shown +
           (bytes.size() > max_shown ? fmt::format("\"... ({} bytes)", bytes.size()) : "\"");
}

std::string describe(const Result& result) {
    return fmt::format("{{id {}, game {}, variant {}, ai {}, ai_version {}, level {}, mode {}, "
                       "seat {}, verdict {}, help {}, finished_at {}, record {}}}",
                       describe(result.id), describe(result.game), describe(result.variant),
                       describe(result.ai), describe(result.ai_version), result.level, result.mode,
                       result.seat, result.verdict, result.help, result.finished_at,
                       describe(result.record));
}

std::string describe(const Total& total) {
    return fmt::format("{{game {}, variant {}, ai {}, level {}, mode {}, assistance {}, day {}, "
                       "wins {}, draws {}, losses {}}}",
                       describe(total.game), describe(total.variant), describe(total.ai),
                       total.level, total.mode, total.assistance, total.day, total.wins,
                       total.draws, total.losses);
}

std::string describe(const Attachment& attachment) {
    return fmt::format("{{id {}, kind {}, version {}, order {}, data {}}}", describe(attachment.id),
                       describe(attachment.kind), attachment.version, attachment.order,
                       describe(attachment.data));
}

std::string describe(const Filter& filter) {
    return fmt::format("{{id {}, game {}, variant {}, ai {}, level {}, mode {}, assistance {}, "
                       "since {}, until {}}}",
                       describe_wanted(filter.id), describe_wanted(filter.game),
                       describe_wanted(filter.variant), describe_wanted(filter.ai), filter.level,
                       filter.mode, filter.assistance, filter.since, filter.until);
}

std::string describe(Page page) {
    return fmt::format("{{offset {}, limit {}}}", page.offset, page.limit);
}

std::string describe(const AttachmentQuery& query) {
    return fmt::format("{{kind {}, id {}, min_order {}, max_order {}, descending {}, page {}}}",
                       describe_wanted(query.kind), describe_wanted(query.id), query.min_order,
                       query.max_order, query.descending, describe(query.page));
}

std::string describe_grouping(Grouping grouping) {
    constexpr std::array names{"GAME", "VARIANT", "AI", "LEVEL", "MODE", "ASSISTANCE", "DAY"};
    std::vector<std::string> bits;
    for (std::size_t bit = 0; bit < names.size(); ++bit) {
        if ((grouping >> bit & 1U) != 0) {
            bits.push_back(std::string("KS_GROUP_") + names[bit]);
        }
    }
    return bits.empty() ? "0" : join(bits, " | ");
}

std::string describe_answer(ks_append_answer answer) {
    switch (answer) {
    case KS_APPEND_STORED:
        return "KS_APPEND_STORED";
    case KS_APPEND_KNOWN:
        return "KS_APPEND_KNOWN";
    case KS_APPEND_CONFLICT:
        return "KS_APPEND_CONFLICT";
    default:
        return std::to_string(answer);
    }
}

} // namespace kansosen::store_suite
