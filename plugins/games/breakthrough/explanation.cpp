#include "explanation.hpp"

#include "../../common/reason_wording.hpp"
#include "notation.hpp"
#include "path.hpp"

namespace kansosen::breakthrough {
namespace {

std::string text_of(Move move) {
    return square_text(source_of(move)) + square_text(destination_of(move));
}

// Every reason names a square, and then the two ends of a move and its text.
Reason about(const char* code, int square, Move move, std::vector<Move> line) {
    return {code,
            {square_text(square), square_text(source_of(move)), square_text(destination_of(move)),
             text_of(move)},
            std::move(line)};
}

std::optional<Reason> runner(const char* code, const Path& with, const Path& without, Seat seat) {
    if (with.boards[1].is_over() || without.boards[1].has_won(seat)) {
        return std::nullopt;
    }
    std::vector<Move> line = unstoppable_runner(with.boards[1], seat).line;
    // A win at once needs no race to explain it.
    if (line.size() < 2) {
        return std::nullopt;
    }
    if (const Race rival = unstoppable_runner(without.boards[1], seat);
        !rival.is_settled || !rival.line.empty()) {
        return std::nullopt;
    }
    const int square = source_of(line[seat == with.mover() ? 1 : 0]);
    line.insert(line.begin(), with.moves[0]);
    return about(code, square, with.moves[0], line);
}

std::optional<Reason> runner_allowed(const Path& played, const Path& best) {
    return runner("runner-allowed", played, best, other(played.mover()));
}

std::optional<Reason> runner_missed(const Path& played, const Path& best) {
    return runner("runner-missed", best, played, played.mover());
}

// A runner that comes out of the exchanges in one line, where the other line has none by its end.
std::optional<Reason> later_runner(const char* code, const Path& with, const Path& without,
                                   Seat seat) {
    const auto run_after = [seat](const Path& path, std::size_t plies) {
        return path.boards[plies].is_over() ? Race{} : unstoppable_runner(path.boards[plies], seat);
    };
    std::optional<Reason> soonest;
    for (std::size_t plies = with.moves.size() - (with.boards.back().is_over() ? 1 : 0); plies > 1;
         --plies) {
        const std::vector<Move> run = run_after(with, plies).line;
        // Unless the line takes the runner to the last step, the analyst may not have seen it.
        if (run.empty() || (!soonest && run.size() > 2)) {
            break;
        }
        const int square = source_of(run[with.boards[plies].turn == seat ? 0 : 1]);
        soonest = about(code, square, with.moves[0], with.through(plies - 1));
    }
    if (!soonest || soonest->line.size() > without.moves.size() + 1 ||
        without.boards.back().has_won(seat)) {
        return std::nullopt;
    }
    const Race rival = run_after(without, without.moves.size());
    return rival.is_settled && rival.line.empty() ? soonest : std::nullopt;
}

// The first plies of a line, and the capture that then wins a piece if there is one.
Path with_pending_capture(const Path& path, std::size_t plies) {
    Path settled(path.boards[0], path.through(plies - 1));
    if (const std::optional<Move> capture = winning_capture(settled.boards.back())) {
        settled.add(*capture);
    }
    return settled;
}

// The seat's captures on a square, less the other side's.
int pieces_won_on(const Path& path, Bitboard square, Seat seat) {
    int won = 0;
    for (std::size_t ply = 0; ply < path.moves.size(); ++ply) {
        if (path.target(ply) == square && path.captures(ply)) {
            won += path.boards[ply].turn == seat ? 1 : -1;
        }
    }
    return won;
}

// The seat's first capture on a square where it comes out ahead, and does not in the other line.
std::optional<Reason> extra_capture(const char* code, const Path& with, const Path& without,
                                    Seat seat) {
    const std::size_t plies = std::min(with.moves.size(), without.moves.size());
    const Path path = with_pending_capture(with, plies);
    const Path rival = with_pending_capture(without, plies);
    for (std::size_t ply = seat == path.mover() ? 0 : 1; ply < path.moves.size(); ply += 2) {
        const Bitboard square = path.target(ply);
        if (path.captures(ply) && pieces_won_on(path, square, seat) > 0 &&
            pieces_won_on(rival, square, seat) <= 0) {
            return about(code, destination_of(path.moves[ply]), path.moves[0], path.through(ply));
        }
    }
    return std::nullopt;
}

// The first ply from which the played line has fewer pieces, for as long as both go on.
std::optional<std::size_t> falls_behind_at(const Path& played, const Path& best) {
    std::optional<std::size_t> first;
    for (std::size_t plies = std::min(played.moves.size(), best.moves.size());
         plies > 0 && played.settled_lead(plies - 1) < best.settled_lead(plies - 1); --plies) {
        first = plies - 1;
    }
    return first;
}

std::optional<Reason> piece_left_to_be_taken(const Path& played, const Path& best) {
    const Board& board = played.boards[1];
    const std::optional<Move> capture = winning_capture(board);
    if (!capture || winning_capture(best.boards[1])) {
        return std::nullopt;
    }
    const int square = destination_of(*capture);
    const bool is_defended = (board.attacks(played.mover()) & bit(square)) != 0;
    return about(is_defended ? "piece-outnumbered" : "piece-undefended", square, *capture,
                 {played.moves[0], *capture});
}

std::optional<Reason> material(const Path& played, const Path& best) {
    const std::optional<std::size_t> first = falls_behind_at(played, best);
    if (!first) {
        return std::nullopt;
    }
    if (*first == 0 && best.captures(0) && !played.captures(0)) {
        return about("capture-missed", destination_of(best.moves[0]), best.moves[0],
                     best.through(0));
    }
    if (auto reason = *first == 0 ? piece_left_to_be_taken(played, best) : std::nullopt) {
        return reason;
    }
    const std::optional<Reason> loss =
        extra_capture("piece-lost", played, best, other(played.mover()));
    return loss ? loss : extra_capture("piece-missed", best, played, played.mover());
}

// The seat's pieces that are two steps from the far row, and not there for the taking.
Bitboard outposts(const Board& board, Seat seat) {
    return board.pieces[seat] & board.row(seat, board.size - 3) &
           (board.attacks(seat) | ~board.attacks(other(seat)));
}

// An outpost that outlasts an answer and stands at the end of one line. The other line has fewer,
// even allowing for the other side's.
std::optional<Reason> outpost(const char* code, const Path& with, const Path& without, Seat seat) {
    const std::size_t plies = std::min(with.moves.size(), without.moves.size());
    const auto lead = [&](const Path& path) {
        return std::popcount(outposts(path.boards[plies], seat)) -
               std::popcount(outposts(path.boards[plies], other(seat)));
    };
    const Bitboard gained =
        outposts(with.boards[plies], seat) & ~outposts(without.boards[plies], seat);
    for (std::size_t ply = seat == with.mover() ? 0 : 1; ply + 1 < plies; ply += 2) {
        if ((with.target(ply) & gained) != 0 && !with.captures(ply) && lead(with) > lead(without)) {
            return about(code, destination_of(with.moves[ply]), with.moves[0], with.through(ply));
        }
    }
    return std::nullopt;
}

std::optional<Reason> guard_moved(const Path& played, const Path& best) {
    const Bitboard home = played.boards[0].row(played.mover(), 0);
    const std::size_t plies = std::min(played.moves.size(), best.moves.size());
    const auto guards = [&](const Path& path, std::size_t at) {
        return std::popcount(path.boards[at].pieces[path.mover()] & home);
    };
    if (guards(played, 1) >= guards(best, 1) || guards(played, plies) >= guards(best, plies)) {
        return std::nullopt;
    }
    return about("guard-moved", source_of(played.moves[0]), played.moves[0], played.through(0));
}

constexpr const char* letting_through = translatable("Letting a runner through");
constexpr const char* missing_runs = translatable("Missing a run to the far row");
constexpr const char* losing_pieces = translatable("Losing pieces");
constexpr const char* missing_captures = translatable("Missing a capture");

constexpr std::array<ReasonWording, 12> wordings{{
    {"breakthrough-allowed", letting_through,
     translatable("It leads to a breakthrough, after which nothing can stop the piece on {1}")},
    {"breakthrough-missed", missing_runs,
     translatable("Playing {2} to {3} would have led to a breakthrough by the piece on {1}")},
    {"runner-allowed", letting_through,
     translatable("It lets the piece on {1} run to the far row, and nothing can stop it")},
    {"runner-missed", missing_runs,
     translatable("After {2} to {3}, nothing could have stopped the piece on {1}")},
    {"piece-undefended", losing_pieces,
     translatable("It leaves the piece on {1} undefended, and {2} can take it")},
    {"piece-outnumbered", losing_pieces,
     translatable(
         "It leaves the piece on {1} too weakly defended: {2} takes it and wins the exchange")},
    {"piece-lost", losing_pieces, translatable("It leads to losing a piece on {1}")},
    {"capture-missed", missing_captures,
     translatable("It misses the capture of the piece on {1}, by {2}")},
    {"piece-missed", missing_captures,
     translatable("Playing {2} to {3} would have led to winning a piece on {1}")},
    {"outpost-allowed", translatable("Letting the opponent advance"),
     translatable("It leads to the opponent settling a piece on {1}, two steps from the far row")},
    {"outpost-missed", translatable("Missing an advance"),
     translatable(
         "Playing {2} to {3} would have led to a safe piece on {1}, two steps from the far row")},
    {"guard-moved", translatable("Weakening the home row"),
     translatable("It takes the guard on {1} off the home row")},
}};

} // namespace

std::vector<Reason> reasons_for(const Board& board, const Comparison& lines) {
    const Path played(board, lines.played);
    const Path best(board, lines.best);
    std::vector<Reason> reasons;
    const auto add = [&](std::optional<Reason> reason) {
        if (reason) {
            reasons.push_back(std::move(*reason));
        }
    };
    add(runner_missed(played, best));
    add(runner_allowed(played, best));
    if (reasons.empty()) {
        add(later_runner("breakthrough-missed", best, played, board.turn));
        add(later_runner("breakthrough-allowed", played, best, other(board.turn)));
    }
    // A side that is about to be broken through throws pieces away to put it off.
    if (reasons.empty()) {
        add(material(played, best));
    }
    // Where pieces stand matters only if the move has not won one.
    const std::size_t last = std::min(played.moves.size(), best.moves.size()) - 1;
    if (reasons.empty() && played.settled_lead(last) <= best.settled_lead(last)) {
        add(outpost("outpost-allowed", played, best, other(board.turn)));
        add(outpost("outpost-missed", best, played, board.turn));
        add(guard_moved(played, best));
    }
    return reasons;
}

Text reason_text(const Reason& reason) {
    return sentence_for(wordings, reason);
}

Text kind_text(std::string_view code) {
    return kind_for(wordings, code);
}

} // namespace kansosen::breakthrough
