// A run of the program in which games are finished and reviewed.
#pragma once

#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

#include "core/analysis/performance.hpp"
#include "core/base/identity.hpp"
#include "core/review/live_review.hpp"

namespace kansosen::test {

// Only the centre wins for the first player, who plays a corner and loses 0–1.
inline const std::string lost_puzzle = "0 0 0 0 1 0 0 0 0 ; a1 b2 c1 b1 b3 a2 c2 c3 a3";

inline Match match_of(const Game& game, const std::string& moves,
                      Seating seating = white_is("random")) {
    return {MoveListFormat(game).read(moves), {}, std::move(seating)};
}

struct Study : Sitting {
    using Sitting::Sitting;

    Match finished(const std::string& puzzle, Seating seating = white_is("random")) {
        Match match = match_of(tictactoe(), puzzle, std::move(seating));
        keep(match);
        return match;
    }

    std::unique_ptr<LiveReview> open(const Match& match) {
        return std::make_unique<LiveReview>(match, workspace, searches, [] {});
    }

    void finish(LiveReview& live) {
        live.set_running(true);
        events.run_until([&] { return !live.is_working(); });
    }

    AnalysedGame reviewed(const Match& match) {
        const std::unique_ptr<LiveReview> live = open(match);
        finish(*live);
        return live->review();
    }

    EventQueue events;
    SearchService searches{make_thread_runner(), events.dispatcher(), messages.notify()};
};

inline MoveValues values_of(const Position& position, std::string_view ai, Request request) {
    request.goal = KS_GOAL_VALUE_MOVES;
    Searcher searcher(plugins().strategy(ai));
    MoveValues values =
        searcher.search(plugins().game(position.game().id), position, request).values;
    sort_best_first(values);
    return values;
}

inline std::vector<std::string> codes_of(const std::vector<Explanation>& found) {
    std::vector<std::string> codes(found.size());
    std::ranges::transform(found, codes.begin(),
                           [](const Explanation& one) { return one.reason.code; });
    return codes;
}

} // namespace kansosen::test
