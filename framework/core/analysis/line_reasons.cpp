#include "core/analysis/line_reasons.hpp"

#include "core/analysis/general_reason.hpp"
#include "core/board/tap_roles.hpp"
#include "core/plugins/tap_reader.hpp"
#include "core/plugins/unit.hpp"
#include "core/plugins/view_reader.hpp"

#include <cmath>

namespace kansosen {
namespace {

constexpr std::size_t plies_of_exchange = 8;

using PieceCounts = std::array<int, 2>; // By seat.

// Before each ply, and after the last.
std::vector<PieceCounts> pieces_along(Position position, std::span<const Move> line) {
    std::vector<PieceCounts> counts;
    for (std::size_t ply = 0; ply <= line.size(); ++ply) {
        PieceCounts& count = counts.emplace_back();
        for (const Cell& cell : read_view(position, 0).cells) {
            if (cell.piece && cell.piece->owner != nobody) {
                count.at(cell.piece->owner) += std::max(1, static_cast<int>(held_in(cell)));
            }
        }
        if (ply < line.size()) {
            position.play(line[ply]);
        }
    }
    return counts;
}

// A move that is only a choice may swap sides, which changes the counts without any capture.
bool has_bare_choice(Position position, std::span<const Move> line) {
    for (const Move move : line) {
        const std::vector<Tap> taps = read_taps(position, move);
        if (!taps.empty() && final_place_of(taps) == KS_NO_TARGET) {
            return true;
        }
        position.play(move);
    }
    return false;
}

// The plies up to a capture that leaves the seat behind where it was, and where the other line has
// it, for as long as both lines go on. They must go on for at least the answer.
std::optional<std::size_t> plies_to_lasting_loss(const std::vector<PieceCounts>& line,
                                                 const std::vector<PieceCounts>& other_line,
                                                 Seat seat) {
    const auto lead = [seat](const PieceCounts& count) { return count[seat] - count[other(seat)]; };
    std::optional<std::size_t> soonest;
    for (std::size_t plies = line.size() - 1;
         plies > 0 && lead(line[plies]) < std::min(lead(line[0]), lead(other_line[plies]));
         --plies) {
        if (plies + 1 < line.size() && line[plies][seat] < line[plies - 1][seat]) {
            soonest = plies;
        }
    }
    return soonest;
}

Explanation capture_reason(const char* code, const char* pattern, const Position& position,
                           std::span<const Move> line) {
    const Position before = position_after(position, line.first(line.size() - 1));
    return general_reason(
        code, {line.begin(), line.end()},
        Text(pattern, spoken_move(before, line.back()), spoken_move(position, line.front())),
        {before.move_text(line.back()), position.move_text(line.front())});
}

bool keeps_turn(const Position& position, Move move) {
    return position.after(move).to_move() == position.to_move();
}

std::vector<Move> turn_keeping_moves(const Position& position) {
    std::vector<Move> moves = position.legal_moves();
    std::erase_if(moves, [&](Move move) { return !keeps_turn(position, move); });
    return moves;
}

Explanation extra_turn_missed(const Position& position, Move played, Move best) {
    const auto score_after = [&](Move move) {
        return static_cast<double>(position.after(move).scores()[position.to_move()]);
    };
    const std::int64_t points =
        std::llround(std::clamp(score_after(best) - score_after(played), 0.0, 9e18));
    const std::string better = spoken_move(position, best);
    return general_reason("extra-turn-missed", {best},
                          points > 0 ? Text("It misses {2} and an extra turn, with {1}", better,
                                            amount_text(position.game(), points))
                                     : Text("It misses the extra turn that {1} earns", better),
                          {position.move_text(best)});
}

} // namespace

std::optional<Explanation> piece_reason(const Position& position, const Comparison& lines) {
    const std::size_t plies = std::min({lines.played.size(), lines.best.size(), plies_of_exchange});
    if (position.has_scores() || plies < 2) {
        return std::nullopt;
    }
    const std::span played = std::span(lines.played).first(plies);
    const std::span best = std::span(lines.best).first(plies);
    if (has_bare_choice(position, played) || has_bare_choice(position, best)) {
        return std::nullopt;
    }
    const std::vector<PieceCounts> after_played = pieces_along(position, played);
    const std::vector<PieceCounts> after_best = pieces_along(position, best);
    const Seat mover = position.to_move();
    if (const auto loss = plies_to_lasting_loss(after_played, after_best, mover)) {
        return capture_reason("piece-lost", translatable("It leads to losing a piece after {1}"),
                              position, played.first(*loss));
    }
    if (const auto gain = plies_to_lasting_loss(after_best, after_played, other(mover))) {
        return capture_reason("piece-missed",
                              translatable("It misses a way to win a piece, starting with {2}"),
                              position, best.first(*gain));
    }
    return std::nullopt;
}

std::optional<Explanation> extra_turn_reason(const Position& position, const Comparison& lines) {
    const Move played = lines.played.front();
    const Move best = lines.best.front();
    const Position next = position.after(played);
    if (next.to_move() != other(position.to_move())) {
        return std::nullopt;
    }
    if (keeps_turn(position, best)) {
        return extra_turn_missed(position, played, best);
    }
    std::vector<Move> replies = turn_keeping_moves(next);
    // An extra turn that the analyst declines was no gift.
    std::erase_if(replies,
                  [&](Move reply) { return lines.played.size() > 1 && reply != lines.played[1]; });
    if (replies.empty() || !turn_keeping_moves(position.after(best)).empty()) {
        return std::nullopt;
    }
    return general_reason(
        "extra-turn-given", {played, replies[0]},
        Text("It gives the opponent an extra turn, with {1}", spoken_move(next, replies[0])),
        {next.move_text(replies[0])});
}

} // namespace kansosen
