#include "core/stats/results_csv.hpp"

#include "core/base/identity.hpp"
#include "core/base/unicode.hpp"
#include "core/record/record.hpp"

#include <fmt/core.h>

#include <chrono>

namespace kansosen {
namespace {

std::string utc_text(std::int64_t milliseconds) {
    using namespace std::chrono;
    const sys_seconds time{seconds(milliseconds / 1000)};
    const hh_mm_ss clock(time - floor<days>(time));
    return fmt::format("{}T{:02}:{:02}:{:02}Z", utc_date(milliseconds / 1000 * 1000),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

// The scores, the start and the moves. A damaged record leaves them empty.
std::string record_fields(const Result& result) {
    try {
        const Record record = read_record(result.record);
        const std::optional<Scores> scores = record.ending ? record.ending->scores : std::nullopt;
        return (scores
                    ? fmt::format("{},{}", scores->at(result.seat), scores->at(other(result.seat)))
                    : ",") +
               "," + csv_field(record.start) + "," + csv_field(join(record.moves, " "));
    } catch (const std::exception&) {
        return ",,,";
    }
}

std::string csv_row(const Result& result) {
    constexpr std::array modes{"", "against-ai", "two-people", "two-ais"};
    constexpr std::array verdicts{"", "win", "draw", "loss"};
    const auto word = [](const auto& words, std::int32_t index) {
        return index >= 0 && index < std::ssize(words) ? words.at(static_cast<std::size_t>(index))
                                                       : "";
    };
    return fmt::format("{},{},{},{},{},{},{},{},{},{},{}\r\n", csv_field(result.id),
                       utc_text(result.finished_at), csv_field(result.game),
                       csv_field(result.variant), word(modes, result.mode), csv_field(result.ai),
                       result.level != 0 ? std::to_string(result.level) : "", result.seat,
                       word(verdicts, result.verdict), result.help != 0, record_fields(result));
}

} // namespace

std::string csv_field(std::string_view text) {
    const bool is_formula = !text.empty() && (text.front() == '\t' || text.front() == '\r' ||
                                              trimmed(text).find_first_of("=+-@") == 0);
    std::string field = is_formula ? "'" : "";
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field.find_first_of("\",;\t\r\n") != std::string::npos ? '"' + field + '"' : field;
}

ResultsCsv::ResultsCsv(std::optional<std::string> game) : m_filter{.game = std::move(game)} {}

std::string ResultsCsv::next_piece(Results& results) {
    constexpr std::uint64_t rows_in_a_piece = 200;
    std::string piece;
    if (!std::exchange(m_has_begun, true)) {
        piece = "\xEF\xBB\xBFid,finished_at,game,variant,mode,ai,level,seat,result,assisted,score,"
                "opponent_score,start,moves\r\n";
    }
    // Going by time, and not by a growing offset, keeps the whole export linear.
    for (const Result& result : results.list(m_filter, {m_skipped, rows_in_a_piece})) {
        piece += csv_row(result);
        ++m_rows;
        if (result.finished_at < INT64_MAX && result.finished_at != -1 &&
            std::exchange(m_filter.until, result.finished_at + 1) != result.finished_at + 1) {
            m_skipped = 0;
        }
        ++m_skipped;
    }
    return piece;
}

} // namespace kansosen
