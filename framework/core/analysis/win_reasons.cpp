#include "core/analysis/win_reasons.hpp"

#include "core/analysis/general_reason.hpp"
#include "core/analysis/short_wins.hpp"

namespace kansosen {
namespace {

// In the winner's moves. A player cannot be expected to see further.
constexpr int longest_visible_win = 5;

ks_verdict verdict_if_won_by(const Position& position, Seat winner) {
    return winner == position.to_move() ? KS_WIN : KS_LOSS;
}

// The analyst's line, if it is the whole of a proved win.
std::optional<ShortWin> analysts_win(Position position, const MoveValue& value, Seat winner) {
    if (value.verdict != verdict_if_won_by(position, winner) ||
        value.distance != value.line.size()) {
        return std::nullopt;
    }
    ShortWin win{value.line};
    for (const Move move : value.line) {
        win.moves += position.to_move() == winner ? 1 : 0;
        position.play(move);
    }
    const bool is_won = position.is_over() && position.outcome() == Outcome::won_outright(winner);
    return is_won && win.moves <= longest_visible_win ? std::optional(win) : std::nullopt;
}

bool analyst_rules_out(const Position& position, const MoveValue& value, Seat winner,
                       std::size_t plies) {
    if (value.verdict == KS_UNDECIDED) {
        // A search that samples games has not seen all there is at its depth.
        return value.unit != KS_UNIT_PROBABILITY && value.depth >= plies;
    }
    if (value.verdict != verdict_if_won_by(position, winner)) {
        return true;
    }
    return value.outright ? value.distance > plies : value.proof == KS_PROOF_MARGIN;
}

// A win that follows the move `with`, and does not follow `without` as soon.
std::optional<ShortWin> telling_win(const Position& position, const MoveValue& with,
                                    const MoveValue& without, Seat winner) {
    std::optional<ShortWin> win = analysts_win(position, with, winner);
    if (!win) {
        // Our own search is small, and finds little that an analyst who looked ahead has not.
        const bool is_unlikely =
            analyst_rules_out(position, with, winner, with.outright ? 2 * longest_visible_win : 4);
        win = find_short_win(position, with.line, winner, is_unlikely ? 1 : longest_visible_win);
    }
    if (!win || win->moves == 0) {
        return std::nullopt;
    }
    const std::optional<bool> wins_anyway = wins_within(position, without.line, winner, win->moves);
    const bool differs = wins_anyway
                             ? !*wins_anyway
                             : analyst_rules_out(position, without, winner, win->line.size());
    return differs ? win : std::nullopt;
}

// The line of a win in two, with its end replaced by one that shows both threats.
std::optional<std::vector<Move>> as_double_threat(const Position& position, const ShortWin& win,
                                                  std::size_t plies_to_threat) {
    if (win.moves != 2 || win.line.size() != plies_to_threat + 2) {
        return std::nullopt;
    }
    std::vector<Move> line = win.line;
    line.resize(plies_to_threat);
    const auto end = double_threat_against(position_after(position, line));
    if (!end) {
        return std::nullopt;
    }
    line.insert(line.end(), end->begin(), end->end());
    return line;
}

// A threat stood before the move if most other moves would have lost to it too.
bool was_threatened(const Position& position, Move threat) {
    const Seat opponent = other(position.to_move());
    const std::vector<Move> moves = position.legal_moves();
    const auto losing = std::ranges::count_if(moves, [&](Move move) {
        Position next = position.after(move);
        if (next.to_move() != opponent || std::ranges::count(next.legal_moves(), threat) == 0) {
            return false;
        }
        next.play(threat);
        return next.is_over() && next.outcome() == Outcome::won_outright(opponent);
    });
    return 2 * losing > std::ssize(moves);
}

// In the pattern, {1} is the winner's first move and {2} is how many the win takes.
Explanation win_reason(const char* code, const char* pattern, Position position,
                       const ShortWin& win, Seat winner) {
    std::size_t ply = 0;
    for (; ply + 1 < win.line.size() && position.to_move() != winner; ++ply) {
        position.play(win.line[ply]);
    }
    return general_reason(code, win.line,
                          Text(pattern, spoken_move(position, win.line[ply]), win.moves),
                          {position.move_text(win.line[ply]), std::to_string(win.moves)});
}

} // namespace

std::optional<Explanation> immediate_win_missed(const Position& position, const Verdict& verdict) {
    const std::vector<Move> wins = winning_moves(position);
    if (wins.empty() || std::ranges::count(wins, verdict.played.move) != 0) {
        return std::nullopt;
    }
    const Move win = std::ranges::count(wins, verdict.best.move) != 0 ? verdict.best.move : wins[0];
    return win_reason("win-missed", translatable("It misses an immediate win with {1}"), position,
                      {{win}, 1}, position.to_move());
}

std::optional<Explanation> short_win_missed(const Position& position, const Verdict& verdict) {
    const Seat mover = position.to_move();
    const std::optional<ShortWin> win = telling_win(position, verdict.best, verdict.played, mover);
    if (!win || win->moves == 1) {
        return std::nullopt;
    }
    if (const auto line = as_double_threat(position, *win, 1)) {
        return win_reason("double-threat-missed",
                          translatable("It misses a double threat with {1}"), position, {*line, 2},
                          mover);
    }
    return win_reason("win-missed",
                      verdict.played.verdict == KS_WIN
                          ? translatable("It misses a quicker win, in {2} moves, starting with {1}")
                          : translatable("It misses a win in {2} moves, starting with {1}"),
                      position, *win, mover);
}

std::optional<Explanation> short_win_allowed(const Position& position, const Verdict& verdict) {
    const Seat opponent = other(position.to_move());
    const std::optional<ShortWin> win =
        telling_win(position, verdict.played, verdict.best, opponent);
    if (!win) {
        return std::nullopt;
    }
    if (win->line.size() == 2 && was_threatened(position, win->line[1])) {
        return win_reason("threat-ignored",
                          translatable("It ignores the opponent's threat to win with {1}"),
                          position, *win, opponent);
    }
    if (const auto line = as_double_threat(position, *win, 2)) {
        return win_reason("double-threat-allowed",
                          translatable("It lets the opponent make a double threat with {1}"),
                          position, {*line, 2}, opponent);
    }
    const char* pattern =
        verdict.best.verdict == KS_LOSS
            ? translatable("It hastens the loss: the opponent wins in {2} moves, starting with {1}")
            : translatable("It lets the opponent force a win in {2} moves, starting with {1}");
    return win_reason("win-allowed",
                      win->moves == 1 ? translatable("It lets the opponent win with {1}") : pattern,
                      position, *win, opponent);
}

} // namespace kansosen
