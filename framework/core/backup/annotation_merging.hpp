// Joins the notes and variations that two devices have for one game. Joining again, in either
// direction, adds nothing.
#pragma once

#include "core/record/comments.hpp"

namespace kansosen {

struct JoinCounts {
    std::size_t added = 0; // Or made longer.
    std::size_t left_out = 0;
};

// Each variation is its moves from the start, with spaces.
JoinCounts join_variations(std::vector<std::string>& local,
                           const std::vector<std::string>& arriving);

// A note on the same move gains the lines that it lacks. Without `takes_new_moves`, only that.
JoinCounts join_notes(Comments& local, const Comments& arriving, bool takes_new_moves);

} // namespace kansosen
