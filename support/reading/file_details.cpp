#include "reading/file_details.hpp"

#include <chrono>

namespace kansosen {
namespace {

std::string date_text(std::int64_t year, std::int64_t month, std::int64_t day) {
    const auto part = [](std::int64_t number) {
        return (number < 10 ? "-0" : "-") + std::to_string(number);
    };
    if (year < 1000 || year > 9999) {
        return {};
    }
    const bool has_month = month >= 1 && month <= 12;
    return std::to_string(year) + (has_month ? part(month) : "") +
           (has_month && day >= 1 && day <= 31 ? part(day) : "");
}

bool is_tag_symbol(char symbol) {
    return is_letter(symbol) || is_digit(symbol) || symbol == '_';
}

// After the opening quote. Some sites leave quotes in a name as they are.
std::string take_tag_value(Cursor& cursor) {
    std::string value;
    while (!cursor.at_end() && cursor.peek() != '\n') {
        if (cursor.skip("\"")) {
            const std::string_view gap = cursor.take_while(is_gap);
            if (cursor.skip("]")) {
                return value;
            }
            value.append("\"").append(gap);
        } else {
            cursor.take(
                cursor.peek() == '\\' && (cursor.peek(1) == '"' || cursor.peek(1) == '\\') ? 1 : 0);
            value += cursor.take(1);
        }
    }
    throw InvalidInput("The tag on line {1} is not closed", cursor.line_number());
}

} // namespace

std::optional<std::int64_t> take_number(Cursor& cursor, std::size_t most_digits) {
    const std::string_view digits = cursor.take_while(is_digit);
    if (digits.empty() || digits.size() > most_digits) {
        return std::nullopt;
    }
    return parse_integer(digits, 0, INT64_MAX);
}

std::string date_in(std::string_view text) {
    Cursor cursor(without_blanks(text));
    const std::int64_t first = take_number(cursor, 10).value_or(0);
    if (first >= 100'000'000) {
        const std::chrono::sys_seconds time{std::chrono::seconds(first)};
        const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
        return date_text(int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
    }
    std::array<std::int64_t, 2> parts{};
    for (std::int64_t& part : parts) {
        cursor.take(1);
        cursor.skip_space();
        part = take_number(cursor, 2).value_or(0);
    }
    return date_text(first, parts[0], parts[1]);
}

std::string known_name(std::string_view text) {
    return text.find_first_not_of("? ") == std::string_view::npos ? "" : std::string(text);
}

std::string on_one_line(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(
        result, [](unsigned char byte) { return byte < ' '; }, ' ');
    return result;
}

std::optional<StatedResult> result_in_points(std::string_view text) {
    if (text == "1-0" || text == "0-1") {
        return StatedResult{.winner = text == "1-0" ? 0 : 1};
    }
    const bool is_draw = text == "1/2-1/2" || text == "½-½" || text == "0.5-0.5";
    return is_draw ? std::optional(StatedResult{}) : std::nullopt;
}

bool is_tag_name(std::string_view name) {
    constexpr std::size_t longest = 64;
    return !name.empty() && name.size() <= longest && is_letter(name.front()) &&
           std::ranges::all_of(name, is_tag_symbol);
}

void keep_tag(GameDetails& details, std::string_view name, std::string_view value) {
    if (value.find_first_not_of("?- ") != std::string_view::npos && is_tag_name(name) &&
        details.tags.size() < KS_MAX_TAGS) {
        details.tags[std::string(name)] = value;
    }
}

bool starts_with_pgn_tag(std::string_view text) {
    Cursor cursor(text);
    if (!cursor.skip("[")) {
        return false;
    }
    cursor.skip_space();
    const bool has_name = is_letter(cursor.peek());
    cursor.take_while(is_tag_symbol);
    cursor.skip_space();
    return has_name && cursor.peek() == '"';
}

PgnTag take_pgn_tag(Cursor& cursor) {
    cursor.take(1);
    cursor.skip_space();
    const std::string_view name = cursor.take_while(is_tag_symbol);
    cursor.take(cursor.rest().find('"') + 1);
    return {name, std::string(without_blanks(take_tag_value(cursor)))};
}

void take_detail(GameDetails& details, const PgnTag& tag) {
    const std::string name = lower_case(tag.name);
    if (name == "event") {
        details.event = known_name(tag.value);
    } else if (name == "date") {
        details.date = date_in(tag.value);
    } else if (name == "result") {
        details.result = result_in_points(tag.value);
    } else if (name == "site" || name == "round") {
        keep_tag(details, name == "site" ? "Site" : "Round", tag.value);
    } else if (name == "blackrating" || name == "whiterating") {
        keep_tag(details, name == "blackrating" ? "BlackElo" : "WhiteElo", tag.value);
    } else {
        keep_tag(details, tag.name, tag.value);
    }
}

} // namespace kansosen
