// A review's findings in a player's words, and in the process's language.
#pragma once

#include "core/analysis/lessons.hpp"
#include "core/analysis/performance.hpp"

namespace kansosen {

// "Mistake".
std::string grade_label(Grade grade);

// "Move 17, h4, was the turning point", for the move at `ply`.
std::string verdict_headline(const LineOfPlay& line, std::size_t ply, const Verdict& verdict);

// "Moves 9 to 17 kept missing column d".
std::string lesson_title(const AnalysedGame& review, const Lesson& lesson);

// Its reason, as a sentence without a full stop. Empty if it has none.
std::string lesson_text(const AnalysedGame& review, const Lesson& lesson);

// "2 blunders, 1 mistake, 3 inaccuracies".
std::string describe_errors(const Performance& performance);

// "e3 f2 c5 …": up to `most` of the moves, played from the position.
std::string describe_line(const Position& position, const std::vector<Move>& moves,
                          std::size_t most);

// "pit 3, pit 6 → pit 2 → …": the same as a person says them, with an arrow where the turn changes.
// `room` is in bytes, which suits scripts with wide characters too.
std::string describe_line_in_words(Position position, const std::vector<Move>& moves,
                                   std::size_t room);

} // namespace kansosen
