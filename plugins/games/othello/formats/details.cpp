#include "details.hpp"

#include "../rules/diagram.hpp"
#include "cursor.hpp"

#include <chrono>
#include <cmath>

namespace kansosen::othello {
namespace {

Seat leader_by(double black_lead) {
    return black_lead == 0 ? nobody : black_lead > 0 ? black : white;
}

// None for no digits, or for more than `most_digits`.
std::optional<std::int64_t> take_number(Cursor& cursor, std::size_t most_digits) {
    const std::string_view digits = cursor.take_while(is_digit);
    if (digits.empty() || digits.size() > most_digits) {
        return std::nullopt;
    }
    return parse_integer(digits, 0, INT64_MAX);
}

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

} // namespace

StatedResult result_by_discs(int black_discs, int white_discs) {
    return {leader_by(black_discs - white_discs), {{black_discs, white_discs}}};
}

StatedResult result_by_margin(double black_lead) {
    if (std::abs(black_lead) > square_count || std::fmod(black_lead, 2) != 0) {
        return {leader_by(black_lead)};
    }
    const int black_discs = (square_count + static_cast<int>(black_lead)) / 2;
    return result_by_discs(black_discs, square_count - black_discs);
}

std::optional<int> margin_of(const StatedResult& result) {
    if (!result.scores) {
        return std::nullopt;
    }
    const auto [first, second] = *result.scores;
    if (first < 0 || first > square_count || second != square_count - first ||
        leader_by(static_cast<double>(first - second)) != result.winner) {
        return std::nullopt;
    }
    return static_cast<int>(first - second);
}

std::optional<double> leading_number(std::string_view text) {
    Cursor cursor(without_blanks(text));
    const double sign = cursor.skip("-") ? -1 : 1;
    cursor.skip("+");
    const std::optional<std::int64_t> whole = take_number(cursor, 9);
    if (!whole) {
        return std::nullopt;
    }
    auto number = static_cast<double>(*whole);
    double unit = 1;
    for (const char digit : cursor.skip(".") ? cursor.take_while(is_digit) : "") {
        unit /= 10;
        number += unit * (digit - '0');
    }
    return sign * number;
}

std::optional<StatedResult> result_in_discs(std::string_view text) {
    Cursor cursor(without_blanks(text));
    const std::optional<std::int64_t> first = take_number(cursor, 2);
    cursor.skip_space();
    const bool has_dash = cursor.skip("-");
    cursor.skip_space();
    const std::optional<std::int64_t> second = take_number(cursor, 2);
    if (!first || !has_dash || !second || !cursor.at_end() || *first + *second > square_count) {
        return std::nullopt;
    }
    return result_by_discs(static_cast<int>(*first), static_cast<int>(*second));
}

std::string date_in(std::string_view text) {
    Cursor cursor(without_blanks(text));
    const std::int64_t first = take_number(cursor, 10).value_or(0);
    if (first >= 100'000'000) {
        using namespace std::chrono;
        const year_month_day date(floor<days>(sys_seconds(seconds(first))));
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

void require_our_size(std::string_view size) {
    const std::string written = lower_case(without_blanks(size));
    if (!written.empty() && written != "8" && written != "8:8" && written != "8x8") {
        throw InvalidInput("The board's size is {1}, and only 8×8 can be played",
                           std::ranges::all_of(written, is_digit)
                               ? quoted(written) + "×" + quoted(written)
                               : quoted(written));
    }
}

void require_no_komi(std::string_view komi) {
    if (leading_number(komi).value_or(0) != 0) {
        refuse_komi_game();
    }
}

void require_othello(std::string_view game_name) {
    const std::string name = lower_case(without_blanks(game_name));
    if (name.find("anti") != std::string::npos) {
        refuse_anti_game();
    }
    if (!name.empty() && name != "othello" && name != "reversi") {
        throw InvalidInput("The game is \"{1}\", not Othello", quoted(game_name));
    }
}

void refuse_anti_game() {
    throw InvalidInput("This is an anti game, which the fewest discs win. It cannot be played");
}

void refuse_komi_game() {
    throw InvalidInput("This is a komi game, with points given to one side. It cannot be played");
}

} // namespace kansosen::othello
