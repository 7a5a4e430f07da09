#include "tempo_reasons.hpp"

namespace kansosen::othello {
namespace {

Bitboard region_around(Bitboard square, Bitboard empty) {
    Bitboard region = square;
    for (Bitboard known = 0; known != region;) {
        known = region;
        region |= neighbours(known) & empty;
    }
    return region;
}

std::optional<std::size_t> ply_that_fills(const Path& path, Bitboard region) {
    for (std::size_t ply = 0; ply < path.moves.size(); ++ply) {
        if ((path.boards[ply + 1].empty() & region) == 0) {
            return ply;
        }
    }
    return std::nullopt;
}

// The moves that the other side has after this ply, and would not have had after a pass.
int moves_opened(const Path& path, std::size_t ply) {
    return count(path.boards[ply + 1].moves() & ~path.boards[ply].after_pass().moves());
}

int choices(const Path& path, std::size_t ply) {
    return ply < path.boards.size() ? count(path.boards[ply].moves()) : 0;
}

// How much worse the played line's choice of moves at that ply is for the first mover.
int mobility_gap(const Path& played, const Path& best, std::size_t ply) {
    if (choices(played, ply) == 0 || choices(best, ply) == 0) {
        return 0;
    }
    const int more = choices(played, ply) - choices(best, ply);
    return ply % 2 == 1 ? more : -more;
}

// The first mover's discs beside an empty square, after that ply.
int exposed(const Path& path, std::size_t ply) {
    const Board& board = path.boards[ply + 1];
    return count((ply % 2 == 0 ? board.opponent : board.mover) & neighbours(board.empty()));
}

} // namespace

std::optional<Reason> forced_pass(const Path& played, const Path& best) {
    const auto pass_in = [](const Path& path, std::size_t from) {
        return path.find(from, [&](std::size_t ply) { return path.is_pass(ply); });
    };
    if (const auto ply = pass_in(played, 2); ply && !pass_in(best, 2) && *ply < best.moves.size()) {
        return Reason{"pass-forced", {std::to_string(*ply)}, played.through(*ply)};
    }
    if (const auto ply = pass_in(best, 1);
        ply && !pass_in(played, 1) && *ply < played.moves.size()) {
        return Reason{"pass-missed", {best.name(0)}, best.through(*ply)};
    }
    return std::nullopt;
}

std::optional<Reason> mobility(const Path& played, const Path& best) {
    const int given = choices(played, 1) - choices(best, 1);
    const int lost = choices(played, 1) > 0 ? mobility_gap(played, best, 2) : 0;
    // What one side's choice loses, the other's may make up for.
    if (given + lost < (std::max(given, lost) >= 3 ? 2 : 4)) {
        return std::nullopt;
    }
    if (given >= lost) {
        return Reason{
            "mobility-given",
            {std::to_string(choices(played, 1)), std::to_string(choices(best, 1)), best.name(0)},
            played.through(0)};
    }
    return Reason{"mobility-lost",
                  {std::to_string(choices(played, 2)), std::to_string(choices(best, 2)),
                   played.name(1), best.name(0)},
                  played.through(1)};
}

std::optional<Reason> later_mobility(const Path& played, const Path& best) {
    const auto gap = [&](std::size_t ply) { return mobility_gap(played, best, ply); };
    for (std::size_t ply = 3; ply <= 6; ++ply) {
        if (gap(ply) >= 3 && gap(ply - 1) + gap(ply) >= 3 && gap(ply) + gap(ply + 1) >= 3) {
            return Reason{ply % 2 == 0 ? "mobility-squeezed" : "mobility-conceded",
                          {std::to_string(choices(played, ply)), std::to_string(choices(best, ply)),
                           best.name(0)},
                          played.through(ply - 1)};
        }
    }
    return std::nullopt;
}

std::optional<Reason> parity(const Path& played, const Path& best) {
    for (const Path* first : {&played, &best}) {
        const Bitboard region = region_around(first->square(0), played.boards[0].empty());
        const auto theirs = ply_that_fills(played, region);
        const auto own = ply_that_fills(best, region);
        if (count(region) > 1 && theirs && own && *theirs % 2 == 1 && *own % 2 == 0) {
            return Reason{"parity-lost",
                          {std::to_string(count(region)), played.name(*theirs)},
                          played.through(*theirs)};
        }
    }
    return std::nullopt;
}

std::optional<Reason> frontier(const Path& played, const Path& best) {
    if (exposed(played, 0) < exposed(best, 0) + 3) {
        return std::nullopt;
    }
    return Reason{
        "frontier",
        {std::to_string(exposed(played, 0)), std::to_string(exposed(best, 0)), best.name(0)},
        played.through(0)};
}

std::optional<Reason> later_frontier(const Path& played, const Path& best) {
    const auto gap = [&](std::size_t ply) { return exposed(played, ply) - exposed(best, ply); };
    const auto ply = played.find(2, [&](std::size_t at) {
        return at <= 4 && at + 1 < std::min(played.moves.size(), best.moves.size()) &&
               gap(at) >= 3 && gap(at + 1) >= 3;
    });
    if (!ply) {
        return std::nullopt;
    }
    return Reason{
        "frontier-grown",
        {std::to_string(exposed(played, *ply)), std::to_string(exposed(best, *ply)), best.name(0)},
        played.through(*ply)};
}

std::optional<Reason> tempo(const Path& played, const Path& best) {
    if (moves_opened(best, 0) == 0 && moves_opened(played, 0) >= 2) {
        return Reason{"tempo-missed",
                      {std::to_string(moves_opened(played, 0)), best.name(0)},
                      played.through(0)};
    }
    if (played.moves.size() > 1 &&
        (played.square(1) & ~corners & ~best.boards[1].moves() & ~best.square(0)) != 0 &&
        count(played.boards[2].empty()) > 8 && moves_opened(played, 1) == 0 &&
        best.moves.size() > 1 && moves_opened(best, 1) > 0) {
        return Reason{"tempo-given", {played.name(1)}, played.through(1)};
    }
    return std::nullopt;
}

} // namespace kansosen::othello
