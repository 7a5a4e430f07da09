// The rules of a game's clock. Times are milliseconds.
#pragma once

#include "core/record/record.hpp"

namespace kansosen {

// From the record's tag "TimeControl". None if it has no clock, or one of another kind.
std::optional<TimeControl> time_control_of(const Record& record);

// As that tag has it: "300+2".
std::string write_time_control(const TimeControl& control);
std::optional<TimeControl> parse_time_control(std::string_view text);

// Whether its clock is Kansosen's to run, and not one that a file tells of.
bool is_played_on_clock(const Record& record);

// What the seat's clock shows where the record stops. For a record with a time control.
std::int32_t time_left(const Record& record, const LineOfPlay& line, Seat seat);

// A move adds the increment, unless it is a forced pass.
std::int32_t left_after(const TimeControl& control, const PlayedMove& move, std::int32_t before,
                        std::int32_t spent);

// Works out the time spent from the time left, or the other way, where a file gave only one.
void complete_times(Record& record, const LineOfPlay& line);

// A tenth of the initial time, but between 10 seconds and a minute.
bool is_low(const TimeControl& control, std::int32_t left);

// The longest that an AI should think about one move. However long the game, its time lasts.
std::int32_t thinking_share(const TimeControl& control, std::int32_t left);

// "4:58" or "1:04:58", and "0:09.4" in the last ten seconds. It shows zero only when time is up.
std::string clock_face(std::int32_t left);

// "It took 12 s, with 4:58 left", without a full stop. Empty if the move at `ply` is not timed.
std::string describe_time_spent(const Record& record, std::size_t ply);

} // namespace kansosen
