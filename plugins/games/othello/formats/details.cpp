#include "details.hpp"

#include "../rules/diagram.hpp"
#include "reading/cursor.hpp"

#include <cmath>

namespace kansosen::othello {
namespace {

Seat leader_by(double black_lead) {
    return black_lead == 0 ? nobody : black_lead > 0 ? black : white;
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

void require_our_size(std::string_view size) {
    const std::string written = lower_case(without_blanks(size));
    if (!written.empty() && written != "8" && written != "8:8" && written != "8x8") {
        throw InvalidInput("The board's size is {1}, and only 8×8 can be played",
                           std::ranges::all_of(written, is_digit)
                               ? kansosen::quoted(written) + "×" + kansosen::quoted(written)
                               : kansosen::quoted(written));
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
