#include "explanation.hpp"

#include "../../common/reason_wording.hpp"
#include "turns.hpp"

namespace kansosen::kalah {
namespace {

using Turns = std::vector<Turn>;

// Further on, a line says more about the analyst's taste than about the move.
constexpr std::size_t horizon_turns = 6;
constexpr std::size_t horizon_plies = 10;

// The least difference in seeds that is worth a sentence.
constexpr int telling_seeds = 2;

std::string pit_text(Move move) {
    return std::to_string(move % holes_per_side + 1);
}

// A line that stops before the opponent's answer is over goes on with the largest capture.
Turns outlook(const Board& board, const std::vector<Move>& line) {
    Turns turns = turns_of(board, line);
    if (turns.size() == 1 && turns[0].is_whole && !turns[0].after.is_over()) {
        turns.push_back(turns[0].next());
    }
    if (turns.size() == 2) {
        turns[1] = finished_with_most(turns[1], &Turn::captured);
    }
    turns.resize(std::min(turns.size(), horizon_turns));
    return turns;
}

bool reaches(const Turns& turns, std::size_t index) {
    return index < turns.size() ? turns[index].is_whole : turns.back().after.is_over();
}

// The first mover's captures less the opponent's, through that turn.
int net_captures(const Turns& turns, std::size_t last) {
    int net = 0;
    for (std::size_t index = 0; index < std::min(last + 1, turns.size()); ++index) {
        net += index % 2 == 0 ? turns[index].captured : -turns[index].captured;
    }
    return net;
}

// Whether the played line is behind in captures at that turn, and after the answer if there is one.
bool stays_behind(const Turns& played, const Turns& best, std::size_t index) {
    const auto is_behind = [&](std::size_t last) {
        return net_captures(best, last) - net_captures(played, last) >= telling_seeds;
    };
    return reaches(played, index) && reaches(best, index) && is_behind(index) &&
           (!reaches(played, index + 1) || !reaches(best, index + 1) || is_behind(index + 1));
}

int most_possible_after(const Turn& turn, int Turn::*measure) {
    return finished_with_most(turn.next(), measure).*measure;
}

Reason capture_reason(const char* code, const Turn& turn, Move named) {
    return {code,
            {std::to_string(turn.captured), pit_text(named), std::to_string(turn.line.size() - 1)},
            turn.line};
}

std::optional<Reason> capture(const Turns& played, const Turns& best) {
    for (std::size_t index = 0; index < horizon_turns; ++index) {
        const bool is_own = index % 2 == 0;
        const Turns& line = is_own ? best : played;
        // The smallest capture tells nothing unless it comes at once.
        const int least = index < 2 ? telling_seeds : telling_seeds + 1;
        if (index >= line.size() || line[index].captured < least ||
            line[index].line.size() > horizon_plies || !stays_behind(played, best, index)) {
            continue;
        }
        const Turn& turn = line[index];
        if (is_own) {
            return capture_reason(turn.line.size() == 1 ? "capture-missed" : "capture-forgone",
                                  turn, turn.line.front());
        }
        if (index > 1) {
            return capture_reason("capture-conceded", turn, turn.line.back());
        }
        if (most_possible_after(best[0], &Turn::captured) < turn.captured) {
            return capture_reason("capture-allowed", turn, turn.line.back());
        }
    }
    return std::nullopt;
}

std::optional<Reason> chain_missed(const Turns& played, const Turns& best) {
    const int sowings = best[0].sowings + (best[0].is_whole ? 0 : 1);
    if (!played[0].is_whole || sowings <= played[0].sowings) {
        return std::nullopt;
    }
    const Move first = best[0].line.front();
    if (best[0].is_whole && sowings > 2) {
        return Reason{"chain-missed", {std::to_string(sowings), pit_text(first)}, best[0].line};
    }
    if (played[0].sowings == 1) {
        return Reason{"extra-turn-missed", {pit_text(first)}, {first}};
    }
    return std::nullopt;
}

std::optional<Reason> chain_given(const Turns& played, const Turns& best) {
    if (played.size() < 2 || played[1].sowings < 2 || !best[0].is_whole ||
        most_possible_after(best[0], &Turn::sowings) >= played[1].sowings) {
        return std::nullopt;
    }
    std::vector<Move> line = played[1].line;
    const std::string first = pit_text(line[played[0].line.size()]);
    if (played[1].sowings > 2) {
        return Reason{"chain-given", {std::to_string(played[1].sowings), first}, line};
    }
    line.pop_back();
    return Reason{"extra-turn-given", {first}, line};
}

std::optional<Reason> side_emptied(const Turns& played, const Turns& best) {
    const auto swept_by_opponent = [](const Turns& turns) {
        return turns.size() % 2 == 1 ? turns.back().swept : 0;
    };
    const int swept = swept_by_opponent(played);
    if (swept < swept_by_opponent(best) + 2 * telling_seeds || !reaches(best, played.size() - 1) ||
        played.back().line.size() > horizon_plies) {
        return std::nullopt;
    }
    return Reason{"side-emptied", {std::to_string(swept)}, played.back().line};
}

constexpr const char* allowing_captures = translatable("Allowing a capture");
constexpr const char* missing_captures = translatable("Missing a capture");
constexpr const char* missing_turns = translatable("Missing an extra turn");
constexpr const char* giving_turns = translatable("Giving away an extra turn");

constexpr std::array<ReasonWording, 9> wordings{{
    {"capture-allowed", allowing_captures,
     translatable("It lets the opponent capture {1} seeds with pit {2}")},
    {"capture-conceded", allowing_captures,
     translatable("It leads to the opponent capturing {1} seeds, {3} moves later")},
    {"capture-missed", missing_captures,
     translatable("It misses a capture of {1} seeds with pit {2}")},
    {"capture-forgone", missing_captures,
     translatable("Pit {2} would have led to a capture of {1} seeds")},
    {"extra-turn-missed", missing_turns,
     translatable("It misses an extra turn: pit {1} ends in the store")},
    {"chain-missed", missing_turns,
     translatable("It misses a chain of {1} moves in a row, starting with pit {2}")},
    {"extra-turn-given", giving_turns,
     translatable("It gives the opponent an extra turn: their pit {1} ends in the store")},
    {"chain-given", giving_turns,
     translatable("It gives the opponent a chain of {1} moves in a row, starting with pit {2}")},
    {"side-emptied", translatable("Running out of seeds"),
     translatable("It leads to running out of seeds, so the opponent stores the last {1}")},
}};

} // namespace

std::vector<Reason> reasons_for(const Board& board, const Comparison& lines) {
    const Turns played = outlook(board, lines.played);
    const Turns best = outlook(board, lines.best);
    std::vector<Reason> reasons;
    for (const auto find : {capture, side_emptied, chain_missed, chain_given}) {
        if (std::optional<Reason> reason = find(played, best)) {
            reasons.push_back(std::move(*reason));
        }
    }
    // A small capture that is some way off tells less than what happens at once.
    std::stable_partition(reasons.begin(), reasons.end(), [](const Reason& reason) {
        const bool is_later = reason.code == "capture-forgone" || reason.code == "capture-conceded";
        return !is_later || std::stoi(reason.arguments[0]) > 2 * telling_seeds;
    });
    return reasons;
}

Text reason_text(const Reason& reason) {
    return sentence_for(wordings, reason);
}

Text kind_text(std::string_view code) {
    return kind_for(wordings, code);
}

} // namespace kansosen::kalah
