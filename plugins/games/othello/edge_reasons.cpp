#include "edge_reasons.hpp"

namespace kansosen::othello {
namespace {

// Discs that on each of their four lines touch the edge or another such disc. None can be turned.
Bitboard anchored(Bitboard discs) {
    constexpr Bitboard sides = column_a | column_h;
    constexpr Bitboard ends = row_1 | row_8;
    Bitboard safe = 0;
    for (Bitboard before = 1; std::exchange(before, safe) != safe;) {
        safe = discs & (sides | safe << 1U | safe >> 1U) & (ends | safe << 8U | safe >> 8U) &
               (sides | ends | safe << 7U | safe >> 7U) & (sides | ends | safe << 9U | safe >> 9U);
    }
    return safe;
}

// The corners that the first mover takes in a line, less the other side's.
int corner_lead(const Path& path) {
    return count(path.squares_from(0) & corners) - count(path.squares_from(1) & corners);
}

// Whether the move lands on an edge between two of the other side's discs, which stay theirs.
bool is_wedge(const Board& board, Bitboard square) {
    if ((square & board.moves() & ~corners) == 0) {
        return false;
    }
    const Bitboard beside = (left_and_right_of(square & (row_1 | row_8))) |
                            above_and_below(square & (column_a | column_h));
    return count(beside & board.after(std::countr_zero(square)).mover) == 2;
}

// A wedge by one side that the other line neither has nor offers at that ply.
std::optional<std::size_t> wedge_in(const Path& with, const Path& without, std::size_t from) {
    return with.find(from, [&](std::size_t ply) {
        const Bitboard square = with.square(ply);
        return ply < 6 && ply < without.boards.size() && is_wedge(with.boards[ply], square) &&
               (without.squares_from(from) & square) == 0 &&
               (ply == 0 || !is_wedge(without.boards[ply], square));
    });
}

// The first move by one side that leaves it clearly more safe discs than the other line does, for
// as long as both go on.
std::optional<std::size_t> anchoring_in(const Path& with, const Path& without, std::size_t from) {
    const auto safe = [](const Path& path, std::size_t ply) {
        return count(anchored(path.boards[ply + 1].opponent));
    };
    // Safe discs that are paid for with as many are no gain.
    const std::size_t end = std::min(with.moves.size(), without.moves.size());
    const auto lead = [&](const Path& path) {
        const int movers =
            count(anchored(path.boards[end].mover)) - count(anchored(path.boards[end].opponent));
        return end % 2 == from ? movers : -movers;
    };
    if (lead(with) < lead(without) + 4) {
        return std::nullopt;
    }
    std::optional<std::size_t> first;
    for (std::size_t ply = from; ply < end; ply += 2) {
        if (safe(with, ply) < safe(without, ply) + 4) {
            first.reset();
        } else if (!first) {
            first = ply;
        }
    }
    return first;
}

} // namespace

std::optional<Reason> corner_given(const Path& played, const Path& best) {
    // The analyst may put off taking a corner that cannot run away, so that is not waited for.
    Bitboard opened = played.boards[1].moves() & ~best.boards[1].moves() & corners;
    if (opened != 0) {
        opened = (opened & played.squares_from(1)) != 0 ? opened & played.squares_from(1) : opened;
        const int corner = played.moves.size() > 1 && (opened & played.square(1)) != 0
                               ? played.moves[1]
                               : pop_square(opened);
        return Reason{"corner-given", {square_text(corner)}, {played.moves[0], corner}};
    }
    const Bitboard lost = corners & ~best.squares_from(1) & ~best.boards[1].moves();
    const auto ply =
        played.find(3, [&](std::size_t at) { return (played.square(at) & lost) != 0; });
    if (ply && *ply < best.moves.size() && corner_lead(played) < corner_lead(best)) {
        return Reason{
            "corner-lost", {played.name(*ply), std::to_string(*ply)}, played.through(*ply)};
    }
    return std::nullopt;
}

std::optional<Reason> corner_missed(const Path& played, const Path& best) {
    // A corner that the played line takes on its next turn was not missed.
    const Bitboard taken = played.square(0) | (played.moves.size() > 2 ? played.square(2) : 0);
    if ((best.square(0) & corners & ~taken) != 0 && (played.square(0) & corners) == 0) {
        return Reason{"corner-missed", {best.name(0)}, best.through(0)};
    }
    const auto ply = best.find(2, [&](std::size_t at) {
        return at < played.moves.size() && (best.square(at) & corners & ~played.squares_from(0) &
                                            ~played.boards[at].moves()) != 0;
    });
    if (ply && corner_lead(played) < corner_lead(best)) {
        return Reason{"corner-forgone", {best.name(*ply), best.name(0)}, best.through(*ply)};
    }
    return std::nullopt;
}

// Squares along the edge are often right, so they count only where the corner then falls.
std::optional<Reason> risky_square(const Path& played, const Path& best) {
    const Bitboard open = corners & played.boards[0].empty();
    Bitboard corner = neighbours(played.square(0)) & open;
    const bool is_on_edge = (played.square(0) & (column_a | column_h | row_1 | row_8)) != 0;
    if (corner == 0 || (neighbours(best.square(0)) & open) != 0 ||
        (is_on_edge && (played.squares_from(1) & corner) == 0)) {
        return std::nullopt;
    }
    return Reason{"risky-square", {square_text(pop_square(corner))}, played.through(0)};
}

std::optional<Reason> wedge(const Path& played, const Path& best) {
    if (const auto ply = wedge_in(played, best, 1)) {
        return Reason{"wedge-allowed", {played.name(*ply)}, played.through(*ply)};
    }
    if (const auto ply = wedge_in(best, played, 0)) {
        return Reason{"wedge-missed", {best.name(*ply)}, best.through(*ply)};
    }
    return std::nullopt;
}

std::optional<Reason> stable_discs(const Path& played, const Path& best) {
    const auto safe = [](const Path& path, std::size_t ply) {
        return std::to_string(count(anchored(path.boards[ply + 1].opponent)));
    };
    if (const auto ply = anchoring_in(played, best, 1)) {
        return Reason{"stable-discs", {safe(played, *ply), safe(best, *ply)}, played.through(*ply)};
    }
    if (const auto ply = anchoring_in(best, played, 0)) {
        return Reason{"stable-discs-missed",
                      {safe(best, *ply), safe(played, *ply), best.name(0)},
                      best.through(*ply)};
    }
    return std::nullopt;
}

} // namespace kansosen::othello
