#include "explanation.hpp"

#include "../../common/reason_wording.hpp"
#include "notation.hpp"
#include "tactics.hpp"

namespace kansosen::breakthrough {
namespace {

// Further on, a line says more about the analyst's taste than about the move.
constexpr std::size_t horizon = 8;

// The start of a line, with the boards along it. In even plies the first mover is to move.
struct Path {
    Path(const Board& start, const std::vector<Move>& line) : boards{start} {
        for (std::size_t ply = 0; ply < std::min(line.size(), horizon); ++ply) {
            moves.push_back(line[ply]);
            boards.push_back(boards.back());
            boards.back().play(line[ply]);
        }
    }

    [[nodiscard]] Seat mover() const { return boards[0].turn; }
    [[nodiscard]] Bitboard target(std::size_t ply) const { return bit(destination_of(moves[ply])); }

    [[nodiscard]] bool captures(std::size_t ply) const {
        return (boards[ply].pieces[other(boards[ply].turn)] & target(ply)) != 0;
    }

    [[nodiscard]] std::vector<Move> through(std::size_t ply) const {
        return {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(ply) + 1};
    }

    // The first mover's lead in pieces after that ply, once the exchanges are over.
    [[nodiscard]] int settled_lead(std::size_t ply) const {
        const Board& board = boards[ply + 1];
        const int lead = std::popcount(board.pieces[board.turn]) -
                         std::popcount(board.pieces[other(board.turn)]) +
                         (winning_capture(board) ? 1 : 0);
        return board.turn == mover() ? lead : -lead;
    }

    std::vector<Move> moves;
    std::vector<Board> boards;
};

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
    for (std::size_t ply = *first; ply < std::min(played.moves.size(), best.moves.size()); ++ply) {
        const bool is_own = ply % 2 == 0;
        const Path& path = is_own ? best : played;
        if (path.captures(ply) && !(is_own ? played : best).captures(ply)) {
            return about(is_own ? "piece-missed" : "piece-lost", destination_of(path.moves[ply]),
                         path.moves[is_own ? 0 : ply], path.through(ply));
        }
    }
    return std::nullopt;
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

constexpr const char* losing_pieces = translatable("Losing pieces");
constexpr const char* missing_captures = translatable("Missing a capture");

constexpr std::array<ReasonWording, 10> wordings{{
    {"runner-allowed", translatable("Letting a runner through"),
     translatable("It lets the piece on {1} run to the far row, and nothing can stop it")},
    {"runner-missed", translatable("Missing a run to the far row"),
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
    add(material(played, best));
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
