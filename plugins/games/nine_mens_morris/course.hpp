// The lessons. tests/framework/core/learn checks every answer against the analyst.
#pragma once

#include <kansosen/sdk/course.hpp>

namespace kansosen::morris {

std::vector<CourseLesson> whole_course();

} // namespace kansosen::morris
