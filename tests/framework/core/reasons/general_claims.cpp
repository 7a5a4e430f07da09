#include "claim.hpp"

#include <map>
#include <set>

namespace kansosen::test {
namespace {

// The last move wins whatever came before it, and another move wins after some other defence.
bool shows_two_threats(const Claim& c, Seat winner) {
    const Position threatened = c.after(c.reason.line, c.plies() - 2);
    const Move second = c.reason.line.back();
    return any_move(threatened, [&](const Position& defended) {
        return forces_win(defended, winner, 1) &&
               (std::ranges::count(defended.legal_moves(), second) == 0 ||
                !defended.after(second).is_over());
    });
}

bool win_holds(const Claim& c) {
    const bool is_missed = c.reason.code.ends_with("missed");
    const Seat winner = is_missed ? c.mover() : other(c.mover());
    int moves = 0;
    for (std::size_t ply = 0; ply < c.plies(); ++ply) {
        moves += c.after(c.reason.line, ply).to_move() == winner ? 1 : 0;
    }
    if (c.is_played() == is_missed || moves != c.number(1) || !forces_win(c.end(), winner, 0) ||
        (c.reason.code.starts_with("double") && !shows_two_threats(c, winner))) {
        return false;
    }
    // Trying everything is quick only so far ahead.
    const int left =
        std::min(is_missed ? moves - 1 : moves, c.start.legal_moves().size() > 9 ? 1 : 3);
    const std::size_t proved_from = c.plies() - std::min<std::size_t>(2 * left + 1, c.plies() - 1);
    const Position proved = c.after(c.reason.line, proved_from);
    return forces_win(proved, winner, proved.to_move() == winner ? left + 1 : left) &&
           !forces_win(is_missed ? c.start.after(c.verdict.played.move) : c.rival(1), winner, left);
}

std::int64_t lead_of(const Position& position, Seat seat) {
    return position.scores()[seat] - position.scores()[other(seat)];
}

// The seat's lead after so many turns, by trying everything.
std::int64_t lead_after_turns(const Position& position, Move move, Seat seat, int turns) {
    const Position next = position.after(move);
    if (next.is_over() && next.outcome().outright) {
        return next.outcome().winner == seat ? INT32_MAX : INT32_MIN;
    }
    turns -= next.to_move() != position.to_move() ? 1 : 0;
    if (next.is_over() || turns == 0) {
        return lead_of(next, seat);
    }
    std::set<std::int64_t> leads;
    for (const Move reply : next.legal_moves()) {
        leads.insert(lead_after_turns(next, reply, seat, turns));
    }
    return next.to_move() == seat ? *leads.rbegin() : *leads.begin();
}

bool points_hold(const Claim& c) {
    const int turns = c.number(1);
    if (c.is_played() != c.is("points-lost") || c.number(0) <= 0) {
        return false;
    }
    if (turns > (c.start.legal_moves().size() > 9 ? 2 : 4)) {
        return c.plies() >= static_cast<std::size_t>(turns) || c.end().is_over();
    }
    const std::int64_t played = lead_after_turns(c.start, c.verdict.played.move, c.mover(), turns);
    const std::int64_t best = lead_after_turns(c.start, c.verdict.best.move, c.mover(), turns);
    return best - played == c.number(0) &&
           lead_of(c.end(), c.mover()) == (c.is_played() ? played : best);
}

bool extra_turn_holds(const Claim& c) {
    if (c.is("extra-turn-missed")) {
        return c.shows_best() && c.plies() == 1 && c.end().to_move() == c.mover() &&
               c.rival(1).to_move() != c.mover();
    }
    // Whatever the best move leads to first, the turn passes somewhere along its line.
    std::size_t plies = 1;
    while (plies < c.rival_line().size() && c.rival(plies).to_move() == c.mover()) {
        ++plies;
    }
    const Seat opponent = other(c.mover());
    return c.is_played() && !c.last_is_movers() && c.end().to_move() == opponent &&
           !any_move(c.rival(plies),
                     [&](const Position& next) { return next.to_move() == opponent; });
}

bool value_holds(const Claim& c) {
    const MoveValue& best = c.verdict.best;
    const MoveValue& played = c.verdict.played;
    const std::map<std::string, bool> truths{
        {"win-thrown-away", best.verdict == KS_WIN && played.verdict > KS_WIN},
        {"draw-thrown-away", best.verdict == KS_DRAW && played.verdict == KS_LOSS},
        {"forced-win-missed", best.verdict == KS_WIN && played.verdict == KS_UNDECIDED},
        {"forced-loss-allowed", best.verdict != KS_LOSS && played.verdict == KS_LOSS},
        {"slower-win", played.verdict == KS_WIN && played.distance > best.distance},
        {"quicker-loss", best.verdict == KS_LOSS && played.distance < best.distance},
        {"chances", best.expected > played.expected},
        {"weaker-move", c.shows_best()}};
    return c.is("cost") ? std::llround(best.value) - std::llround(played.value) == c.number(0)
                        : truths.at(c.reason.code);
}

} // namespace

bool forces_win(const Position& position, Seat seat, int moves) {
    if (position.is_over() || moves <= 0) {
        return position.is_over() && position.outcome() == Outcome::won_outright(seat);
    }
    if (position.to_move() == seat) {
        return any_move(position,
                        [&](const Position& next) { return forces_win(next, seat, moves - 1); });
    }
    return !any_move(position,
                     [&](const Position& next) { return !forces_win(next, seat, moves); });
}

bool holds(const Claim& claim) {
    const std::string& code = claim.reason.code;
    const std::string game = claim.start.game().id;
    if (!is_concrete(code)) {
        return value_holds(claim);
    }
    if (code.starts_with("win-") || code == "threat-ignored" ||
        (code.starts_with("double-threat") && claim.end().is_over())) {
        return win_holds(claim);
    }
    if (code.starts_with("points-")) {
        return points_hold(claim);
    }
    if (code.starts_with("extra-turn-")) {
        return extra_turn_holds(claim);
    }
    const std::map<std::string, bool (*)(const Claim&)> checks{
        {"breakthrough", holds_in_breakthrough},
        {"connect-four", holds_in_connect_four},
        {"kalah", holds_in_kalah},
        {"othello", holds_in_othello},
        {"weighted-tictactoe", holds_in_tictactoe}};
    return checks.at(game)(claim);
}

} // namespace kansosen::test
