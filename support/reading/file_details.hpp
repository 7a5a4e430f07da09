// Names, dates, results and tags, as the files of many games write them.
#pragma once

#include "reading/cursor.hpp"

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

// None for no digits, or for more than `most_digits`.
std::optional<std::int64_t> take_number(Cursor& cursor, std::size_t most_digits);

// From year, month and day with anything between them, or from seconds since 1970. Empty if it is
// no date.
std::string date_in(std::string_view text);

// "?" stands for a name that is not known.
std::string known_name(std::string_view text);

// With spaces for control characters.
std::string on_one_line(std::string_view text);

// "1-0" is a win for the side that moves first. Also "0-1" and "1/2-1/2".
std::optional<StatedResult> result_in_points(std::string_view text);

bool is_tag_name(std::string_view name);
// Leaves out a value that says nothing, and tags past the limit.
void keep_tag(GameDetails& details, std::string_view name, std::string_view value);

struct PgnTag {
    std::string_view name;
    std::string value;
};

// Whether the text starts with `[Name "`.
bool starts_with_pgn_tag(std::string_view text);
// Takes such a tag. If it is not closed, takes the rest of its line and throws InvalidInput.
PgnTag take_pgn_tag(Cursor& cursor);
// For the tags that mean the same in every game. One that is not known is kept as it is.
void take_detail(GameDetails& details, const PgnTag& tag);

} // namespace kansosen
