#include "core/record/clock.hpp"

#include "core/base/language.hpp"
#include "reading/annotations.hpp"

#include <fmt/core.h>

namespace kansosen {
namespace {

constexpr std::int32_t one_second = 1000;

std::int32_t time_or_untimed(std::int64_t time) {
    return time >= 0 && time <= INT32_MAX ? static_cast<std::int32_t>(time) : KS_UNTIMED;
}

std::int32_t increment_for(const TimeControl& control, const PlayedMove& move) {
    return move.is_forced_pass() ? 0 : control.increment_ms;
}

Text duration_text(std::int32_t time) {
    constexpr std::int32_t tenth = 100;
    const std::int32_t seconds = time / one_second;
    if (seconds < 10) {
        return {translatable("{1} s"), fmt::format("{}.{}", seconds, time % one_second / tenth)};
    }
    return seconds < 60 ? Text("{1} s", seconds)
                        : Text("{1} min {2} s", seconds / 60, seconds % 60);
}

} // namespace

std::optional<TimeControl> time_control_of(const Record& record) {
    return time_control_in(record.tags);
}

std::string write_time_control(const TimeControl& control) {
    return time_control_text(control);
}

std::optional<TimeControl> parse_time_control(std::string_view text) {
    return read_time_control(text);
}

bool is_played_on_clock(const Record& record) {
    return record.origin != Origin::imported && time_control_of(record).has_value();
}

std::int32_t time_left(const Record& record, const LineOfPlay& line, Seat seat) {
    std::int32_t left = time_control_of(record).value().initial_ms;
    for (std::size_t ply = 0; ply < std::min(record.times.size(), line.length()); ++ply) {
        if (line.moves()[ply].seat == seat && record.times[ply].left_ms != KS_UNTIMED) {
            left = record.times[ply].left_ms;
        }
    }
    return line.current().to_move() == seat ? std::max(left - record.turn_ms, 0) : left;
}

std::int32_t left_after(const TimeControl& control, const PlayedMove& move, std::int32_t before,
                        std::int32_t spent) {
    return time_or_untimed(std::int64_t{before} - spent + increment_for(control, move));
}

void complete_times(Record& record, const LineOfPlay& line) {
    const std::optional<TimeControl> control =
        record.times.empty() ? std::nullopt : time_control_of(record);
    if (!control) {
        return;
    }
    std::array clocks{control->initial_ms, control->initial_ms};
    for (std::size_t ply = record.dealt_moves(); ply < record.times.size(); ++ply) {
        const PlayedMove& move = line.moves().at(ply);
        MoveTime& time = record.times[ply];
        std::int32_t& clock = clocks.at(move.seat);
        if (time == MoveTime() && move.is_forced_pass()) {
            continue;
        }
        if (clock != KS_UNTIMED && time.left_ms == KS_UNTIMED && time.spent_ms != KS_UNTIMED) {
            time.left_ms = left_after(*control, move, clock, time.spent_ms);
        } else if (clock != KS_UNTIMED && time.spent_ms == KS_UNTIMED &&
                   time.left_ms != KS_UNTIMED) {
            time.spent_ms =
                time_or_untimed(std::int64_t{clock} + increment_for(*control, move) - time.left_ms);
        }
        clock = time.left_ms;
    }
}

bool is_low(const TimeControl& control, std::int32_t left) {
    return left <= std::clamp(control.initial_ms / 10, 10 * one_second, 60 * one_second);
}

std::int32_t thinking_share(const TimeControl& control, std::int32_t left) {
    constexpr std::int32_t reserve = 3 * one_second; // For starting and stopping searches.
    constexpr std::int32_t moves_ahead = 20;
    const std::int32_t spare = std::max(left - reserve, 0);
    return std::max(std::min(spare / moves_ahead + control.increment_ms / 4 * 3, spare / 2), 1);
}

std::string clock_face(std::int32_t left) {
    const std::int64_t tenths = (std::int64_t{left} + 99) / 100;
    if (tenths < 100) {
        return fmt::format("0:0{}.{}", tenths / 10, tenths % 10);
    }
    const std::int64_t seconds = (tenths + 9) / 10;
    return seconds < 3600
               ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
               : fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string describe_time_spent(const Record& record, std::size_t ply) {
    const auto [spent, left] = record.time_at(ply);
    if (spent == KS_UNTIMED) {
        return left != KS_UNTIMED ? localised(Text("It left {1} on the clock", clock_face(left)))
                                  : "";
    }
    return localised(left != KS_UNTIMED ? Text("It took {1}, with {2} left", duration_text(spent),
                                               clock_face(left))
                                        : Text("It took {1}", duration_text(spent)));
}

} // namespace kansosen
