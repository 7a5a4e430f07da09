#include "core/analysis/reasons.hpp"

#include "core/analysis/general_reason.hpp"
#include "core/analysis/line_reasons.hpp"
#include "core/analysis/point_reasons.hpp"
#include "core/analysis/value_reasons.hpp"
#include "core/analysis/win_reasons.hpp"
#include "core/base/logging.hpp"

namespace kansosen {
namespace {

using Explanations = std::vector<Explanation>;

// A player who is given more than this reads none of them.
constexpr std::size_t most_concrete_reasons = 3;

void add_reason(Explanations& found, std::optional<Explanation> reason) {
    if (reason) {
        found.push_back(std::move(*reason));
    }
}

// A game's fault costs only the reasons that ran into it.
template <class Find> void despite_faults(Find find) {
    try {
        find();
    } catch (const GameFault& fault) {
        write_log(KS_LOG_WARNING, fault.what());
    }
}

// Stored values may be damaged, and a game must never be given an illegal move. The line is left
// empty if the move itself is one.
void keep_legal_line(Position position, MoveValue& value) {
    std::vector<Move> given = std::exchange(value.line, {});
    if (given.empty() || given.front() != value.move) {
        given = {value.move};
    }
    for (const Move move : given) {
        if (position.is_over() || std::ranges::count(position.legal_moves(), move) == 0) {
            break;
        }
        position.play(move);
        value.line.push_back(move);
    }
}

// Whether a game's own reason says what a general one about a win does.
bool tells_same_win(const Position& position, const Reason& own, const Reason& win) {
    if (own.line.front() != win.line.front()) {
        return false;
    }
    const Position end = position_after(position, own.line);
    return own.code == win.code ||
           (end.is_over() && end.outcome() == position_after(position, win.line).outcome());
}

// The soonest first, and in the game's own words where it has them. Those are taken from `own`.
Explanations win_reasons(const Position& position, const Verdict& verdict, Explanations& own) {
    Explanations wins;
    add_reason(wins, immediate_win_missed(position, verdict));
    if (wins.empty()) {
        add_reason(wins, short_win_missed(position, verdict));
    }
    add_reason(wins, short_win_allowed(position, verdict));
    std::ranges::stable_sort(wins, {},
                             [](const Explanation& win) { return win.reason.line.size(); });
    for (Explanation& win : wins) {
        const auto same = std::ranges::find_if(own, [&](const Explanation& one) {
            return tells_same_win(position, one.reason, win.reason);
        });
        if (same != own.end()) {
            win = std::move(*same);
            own.erase(same);
        }
    }
    return wins;
}

std::optional<Explanation> gain_reason(const Position& position, const Comparison& lines) {
    for (const auto find : {point_reason, piece_reason, extra_turn_reason}) {
        if (std::optional<Explanation> reason = find(position, lines)) {
            return reason;
        }
    }
    return std::nullopt;
}

Explanations reasons_against(const Position& position, const Verdict& verdict) {
    const Comparison lines{verdict.played.line, verdict.best.line};
    Explanations own;
    despite_faults([&] { own = game_reasons(position, lines); });
    Explanations found;
    despite_faults([&] { found = win_reasons(position, verdict, own); });
    // Beside a win that is a few moves away, nothing else on the board matters.
    const bool has_win = !found.empty();
    if (!has_win) {
        found = std::move(own);
        found.resize(std::min(found.size(), most_concrete_reasons));
    }
    const bool needs_gain = found.empty();
    despite_faults([&] {
        for (Explanation& outcome : outcome_reasons(position, verdict)) {
            if (!has_win || outcome.reason.code.ends_with("thrown-away")) {
                found.push_back(std::move(outcome));
            }
        }
    });
    if (needs_gain) {
        despite_faults([&] { add_reason(found, gain_reason(position, lines)); });
    }
    return found;
}

} // namespace

std::vector<Explanation> explain(const Position& position, const Verdict& verdict) {
    Verdict checked = verdict;
    bool has_lines = false;
    despite_faults([&] {
        keep_legal_line(position, checked.played);
        keep_legal_line(position, checked.best);
        has_lines = !checked.played.line.empty() && !checked.best.line.empty();
    });
    const bool is_faulted = verdict.grade >= Grade::inaccuracy;
    Explanations found;
    if (has_lines && is_faulted) {
        found = reasons_against(position, checked);
    } else if (has_lines) {
        despite_faults([&] { add_reason(found, immediate_win_missed(position, checked)); });
    }
    if (std::optional<Explanation> cost = cost_reason(position.game(), checked)) {
        found.push_back(std::move(*cost));
    } else if (is_faulted) {
        add_reason(found, chances_reason(checked));
    }
    if (has_lines && is_faulted && found.empty()) {
        despite_faults([&] { found.push_back(preference_reason(position, checked)); });
    }
    return found;
}

std::optional<Explanation> wrong_side(const MoveValue& best, Seat chosen) {
    if (best.verdict != (chosen == 0 ? KS_LOSS : KS_WIN)) {
        return std::nullopt;
    }
    return general_reason(
        "wrong-side", best.line,
        chosen == 0 ? Text("Going first was the wrong choice: the second player can force a win")
                    : Text("Going second was the wrong choice: the first player can force a win"),
        {std::to_string(chosen)});
}

} // namespace kansosen
