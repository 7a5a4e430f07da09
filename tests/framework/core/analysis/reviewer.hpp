// Reviews a line of play with any analyst, and stores nothing.
#pragma once

#include "framework/core/study.hpp"

namespace kansosen::test {

inline LineOfPlay random_line(const Game& game, std::uint64_t seed, std::size_t most) {
    LineOfPlay line(game, game.set_up({}, seed));
    Random random(seed);
    while (!line.current().is_over() && line.length() < most) {
        line.play(random.pick(line.current().legal_moves()));
    }
    return line;
}

struct Reviewer {
    AnalysedGame review(const LineOfPlay& line, const char* ai = nullptr, Seating seating = {},
                        std::size_t first_graded = 0) {
        const AnalysisWishes wishes{.analyst = ai != nullptr ? std::optional(AiSpec::parse(ai))
                                                             : std::nullopt};
        GameAnalysis analysis(Match(line, {}, std::move(seating)),
                              {study.workspace.choices(), study.searches, wishes}, [] {});
        analysis.grade_from(first_graded);
        analysis.set_running(true);
        study.events.run_until([&] { return !analysis.is_thinking(); });
        REQUIRE(analysis.error().empty());
        return analysis.game();
    }

    TemporaryFolder folder;
    Study study{folder.path()};
};

} // namespace kansosen::test
