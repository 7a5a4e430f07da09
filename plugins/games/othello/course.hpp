// The lessons. tests/framework/core/learn checks every answer against the analyst.
#pragma once

#include <kansosen/sdk/course.hpp>

namespace kansosen::othello {

std::vector<CourseLesson> whole_course();

// Its parts after the rules, in order.
std::vector<CourseLesson> corner_lessons();
std::vector<CourseLesson> midgame_lessons();
std::vector<CourseLesson> endgame_lessons();

} // namespace kansosen::othello
