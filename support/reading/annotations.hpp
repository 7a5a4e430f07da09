// Comments and clocks, as the files of many games write them.
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

inline constexpr const char* time_control_tag = "TimeControl";

// Puts it on a new line after any that these moves have already. A blank one is left out.
void add_comment(FileGame& game, const std::vector<ks_move>& moves, std::string_view text);

// For the game's move at `ply`, which is added as untimed if need be.
MoveTime& time_at(FileGame& game, std::size_t ply);

// From "7.5", "05:00" or "1:02:03.5". KS_UNTIMED for anything else, and for over 24 days.
std::int32_t milliseconds_in(std::string_view text);

// "7.5", and "0:05:07.5".
std::string in_seconds(std::int32_t milliseconds);
std::string in_hours(std::int32_t milliseconds);

// "300" or "300+2". None for no time at all, and for controls of other kinds, such as "40/7200".
std::optional<TimeControl> read_time_control(std::string_view text);
std::string time_control_text(const TimeControl& control);

// The control in a game's tag of that name.
std::optional<TimeControl> time_control_in(const decltype(GameDetails::tags)& tags,
                                           std::string_view name = time_control_tag);

} // namespace kansosen
