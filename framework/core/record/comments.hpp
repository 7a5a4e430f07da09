// What players write about moves. The app calls them notes.
#pragma once

#include <kansosen/sdk/formats.hpp>

namespace kansosen {

// Under the moves from the start, up to and with the one that each is about. The one under no moves
// is about the game as a whole. None is empty.
using Comments = std::map<std::vector<std::string>, std::string>;

// Of all of a game's, with their moves, so that its record stays within a document's limit.
inline constexpr std::size_t max_comments_bytes = std::size_t{256} * 1024;

// UTF-8 without blanks at its ends, and with no control characters but line ends and tabs.
std::string clean_comment(std::string_view text);

// What one comment takes of max_comments_bytes.
std::size_t comment_bytes(const std::vector<std::string>& moves, std::string_view text);

// Throws InvalidInput if one is too long, or there are too many.
void check_comments(const Comments& comments);

template <class Move>
bool begins_with(const std::vector<Move>& line, const std::vector<Move>& start) {
    return start.size() <= line.size() && std::equal(start.begin(), start.end(), line.begin());
}

} // namespace kansosen
