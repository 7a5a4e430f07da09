#include "reading/annotations.hpp"

#include "reading/file_details.hpp"

namespace kansosen {
namespace {

std::string two_digits(std::int32_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

// ".5", or nothing for whole seconds.
std::string fraction_of(std::int32_t milliseconds) {
    std::string digits = std::to_string(1000 + milliseconds % 1000);
    digits.front() = '.';
    return digits.substr(0, digits.find_last_not_of(".0") + 1);
}

} // namespace

void add_comment(FileGame& game, const std::vector<ks_move>& moves, std::string_view text) {
    if (text = without_blanks(text); !text.empty()) {
        std::string& comment = game.comments[moves];
        comment.append(comment.empty() ? "" : "\n").append(text);
    }
}

MoveTime& time_at(FileGame& game, std::size_t ply) {
    game.times.resize(std::max(game.times.size(), ply + 1));
    return game.times[ply];
}

std::int32_t milliseconds_in(std::string_view text) {
    Cursor cursor(without_blanks(text));
    std::int64_t seconds = 0;
    int parts = 0;
    do {
        const std::optional<std::int64_t> part = take_number(cursor, 7);
        if (!part || ++parts > 3) {
            return KS_UNTIMED;
        }
        seconds = seconds * 60 + *part;
    } while (cursor.skip(":"));
    std::int64_t total = seconds * 1000;
    std::int64_t unit = 1000;
    for (const char digit : cursor.skip(".") ? cursor.take_while(is_digit) : "") {
        unit /= 10;
        total += unit * (digit - '0');
    }
    return cursor.at_end() && total <= INT32_MAX ? static_cast<std::int32_t>(total) : KS_UNTIMED;
}

std::string in_seconds(std::int32_t milliseconds) {
    return std::to_string(milliseconds / 1000) + fraction_of(milliseconds);
}

std::string in_hours(std::int32_t milliseconds) {
    const std::int32_t seconds = milliseconds / 1000;
    return std::to_string(seconds / 3600) + ":" + two_digits(seconds / 60 % 60) + ":" +
           two_digits(seconds % 60) + fraction_of(milliseconds);
}

std::optional<TimeControl> read_time_control(std::string_view text) {
    const std::size_t plus = text.find('+');
    const TimeControl control{
        milliseconds_in(text.substr(0, plus)),
        plus != std::string_view::npos ? milliseconds_in(text.substr(plus + 1)) : 0};
    return control.initial_ms > 0 && control.increment_ms >= 0 ? std::optional(control)
                                                               : std::nullopt;
}

std::string time_control_text(const TimeControl& control) {
    return in_seconds(control.initial_ms) +
           (control.increment_ms > 0 ? "+" + in_seconds(control.increment_ms) : "");
}

std::optional<TimeControl> time_control_in(const decltype(GameDetails::tags)& tags,
                                           std::string_view name) {
    const auto tag = tags.find(name);
    return tag != tags.end() ? read_time_control(tag->second) : std::nullopt;
}

} // namespace kansosen
