// Whether a game counts, and as what. Nothing else decides this.
#pragma once

#include "core/record/match.hpp"

#include <kansosen/sdk/store.hpp>

namespace kansosen {

enum class Standing {
    // These become results.
    unassisted, // A person against an AI, without help so far.
    assisted,
    neutral, // Two people or two AIs, where help makes no difference.

    // These are saved while they last.
    settled, // It was taken back after its end, and that first finish is the result.
    edited,  // Its start is not a fair one.

    // These are never saved as games in progress.
    trial, // Played on from a review.
    imported
};

Standing standing_of(const Record& record);

bool becomes_result(const Record& record);
bool is_saved_in_play(const Record& record);

// For a finished game. A server replays the moves, which cannot show that an AI ran out of time.
bool may_be_shared(const Record& record);

// Whether it is only a position to explore, which nobody played and whose main line may change.
bool is_study(const Record& record);
Match marked_as_study(const Match& match);

// The study with `line` as its main line, and the old one as a variation.
Match with_main_line(const Match& study, const LineOfPlay& line);

// Whether seeing the analyst's values now would turn an unassisted game into an assisted one.
bool would_help_count(const Record& record);

// Whether analysing the one shows values that would help in the other, which is in progress. That
// is so for a copy of its moves or of one of its positions, but not for a finished game that began
// alike.
bool gives_away(const Match& analysed, const Match& in_progress);

// Whether no person has done anything in it that is worth going back to, setting up its start
// included.
bool is_untouched(const Match& match);

// For a record that has an ending.
Result result_of(const Game& game, const Record& record);

} // namespace kansosen
