// Lessons on the board. abi/course.h gives the rules. Texts are literals, or otherwise live until
// the process ends.
#pragma once

#include "../abi/course.h"
#include "text.hpp"

#include <vector>

namespace kansosen {

struct WrongTry {
    const char* moves = nullptr;
    const char* reply = nullptr;
    const char* text = nullptr;
};

struct CourseStep {
    const char* position = nullptr;
    const char* task = nullptr;
    const char* hint = nullptr;
    const char* answers = nullptr;
    const char* reply = nullptr;
    const char* praise = nullptr;
    std::vector<WrongTry> tries{};
};

struct CourseLesson {
    const char* id = nullptr;
    const char* title = nullptr;
    const char* summary = nullptr;
    const char* reasons = nullptr;
    std::uint32_t flags = 0;
    std::vector<CourseStep> steps{};
};

} // namespace kansosen
