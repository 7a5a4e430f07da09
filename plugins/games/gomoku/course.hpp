// The lessons. tests/framework/core/learn checks every answer against the analyst.
#pragma once

#include <kansosen/sdk/course.hpp>

namespace kansosen::gomoku {

std::vector<CourseLesson> whole_course();

} // namespace kansosen::gomoku
