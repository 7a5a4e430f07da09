// A game's course/1 table, as the host uses it. Moves are texts, and every one is legal.
#pragma once

#include "core/plugins/game.hpp"

namespace kansosen {

struct Course {
    using Moves = std::vector<std::string>;

    struct Try {
        Moves moves{};
        Moves reply{};
        std::string text{};
    };

    struct Step {
        std::string position{}; // Also for a step that goes on from the one before.
        std::string task{};
        std::string hint{};
        Moves answers{};
        Moves reply{};
        std::string praise{};
        std::vector<Try> tries{};
    };

    struct Lesson {
        std::string id{};
        std::string title{};
        std::string summary{};
        std::vector<std::string> reasons{};
        bool is_about_rules = false;
        std::vector<Step> steps{};
    };

    std::vector<Lesson> lessons{};
};

// In the process's language. It has no lessons without course/1. Throws GameFault, which names the
// lesson and the step.
Course read_course(const Game& game);

} // namespace kansosen
