#include "explanation.hpp"

#include "rules/diagram.hpp"

namespace kansosen::othello {
namespace {

// Further on, a line says more about the analyst's taste than about the move.
constexpr std::size_t horizon = 10;

// The start of a line, with the boards along it. In even plies the first mover is to move.
struct Path {
    Path(const Board& start, const std::vector<Move>& line) : boards{start} {
        for (std::size_t ply = 0; ply < std::min(line.size(), horizon); ++ply) {
            moves.push_back(line[ply]);
            boards.push_back(is_pass(ply) ? boards.back().after_pass()
                                          : boards.back().after(line[ply]));
        }
    }

    [[nodiscard]] bool is_pass(std::size_t ply) const { return moves[ply] == square_count; }
    [[nodiscard]] Bitboard square(std::size_t ply) const {
        return is_pass(ply) ? 0 : bit(moves[ply]);
    }
    [[nodiscard]] std::string name(std::size_t ply) const { return square_text(moves[ply]); }

    [[nodiscard]] std::vector<Move> through(std::size_t ply) const {
        return {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(ply) + 1};
    }

    // The first of every other ply from `ply` on that passes the test.
    template <class Test>
    [[nodiscard]] std::optional<std::size_t> find(std::size_t ply, Test test) const {
        for (; ply < moves.size(); ply += 2) {
            if (test(ply)) {
                return ply;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Bitboard squares_from(std::size_t ply) const {
        return ply < moves.size() ? square(ply) | squares_from(ply + 2) : 0;
    }

    std::vector<Move> moves;
    std::vector<Board> boards;
};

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
    if (ply && *ply < best.moves.size()) {
        return Reason{
            "corner-lost", {played.name(*ply), std::to_string(*ply)}, played.through(*ply)};
    }
    return std::nullopt;
}

std::optional<Reason> corner_missed(const Path& played, const Path& best) {
    if ((best.square(0) & corners) != 0 && (played.square(0) & corners) == 0) {
        return Reason{"corner-missed", {best.name(0)}, best.through(0)};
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
    const auto choices = [](const Path& path, std::size_t ply) {
        return ply < path.boards.size() ? count(path.boards[ply].moves()) : 0;
    };
    const int given = choices(played, 1) - choices(best, 1);
    const int lost =
        choices(played, 2) > 0 && !played.is_pass(1) ? choices(best, 2) - choices(played, 2) : 0;
    if (std::max(given, lost) < 3) {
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

std::optional<Reason> stable_discs(const Path& played, const Path& best) {
    const auto safe = [](const Path& path, std::size_t ply) {
        return count(anchored(path.boards[ply + 1].opponent));
    };
    const auto ply = played.find(1, [&](std::size_t at) {
        return at < best.moves.size() && count(played.boards[at].empty()) > 8 &&
               safe(played, at) >= safe(best, at) + 5;
    });
    if (!ply) {
        return std::nullopt;
    }
    return Reason{"stable-discs", {std::to_string(safe(played, *ply))}, played.through(*ply)};
}

} // namespace

std::vector<Reason> reasons_for(const Board& board, const Comparison& lines) {
    const Path played(board, lines.played);
    const Path best(board, lines.best);
    std::vector<Reason> reasons;
    for (const auto find :
         {corner_missed, corner_given, risky_square, forced_pass, mobility, stable_discs}) {
        if (std::optional<Reason> reason = played.is_pass(0) ? std::nullopt : find(played, best)) {
            reasons.push_back(std::move(*reason));
        }
    }
    return reasons;
}

Text reason_text(const Reason& reason) {
    constexpr std::array<std::pair<std::string_view, const char*>, 9> patterns{{
        {"corner-missed", translatable("It misses the corner {1}")},
        {"corner-given", translatable("It gives up a corner to the reply {1}")},
        {"corner-lost", translatable("It leads to losing the corner {1}, {2} moves later")},
        {"risky-square", translatable("It is a risky square, beside the empty corner {1}")},
        {"pass-forced", translatable("It runs out of moves, and has to pass {1} moves later")},
        {"pass-missed", translatable("{1} would have led to the opponent having to pass")},
        {"mobility-given",
         translatable("It gives the opponent a choice of {1} moves, where {3} leaves {2}")},
        {"mobility-lost",
         translatable("It lets the opponent's reply {3} cut the choice of moves to {1}. "
                      "Playing {4} instead keeps {2}")},
        {"stable-discs",
         translatable("It leaves the opponent with at least {1} discs that can never be turned")},
    }};
    std::vector<std::string> words = reason.arguments;
    words.resize(4);
    for (const auto& [code, pattern] : patterns) {
        if (code == reason.code) {
            return {pattern, words[0], words[1], words[2], words[3]};
        }
    }
    throw InvalidInput("There is no reason \"{1}\"", reason.code);
}

Text kind_text(std::string_view code) {
    if (code == "corner-given" || code == "corner-lost") {
        return translatable("Giving up corners");
    }
    if (code == "corner-missed") {
        return translatable("Missing a corner");
    }
    if (code == "risky-square") {
        return translatable("Playing beside an empty corner");
    }
    if (code == "pass-forced" || code == "mobility-lost") {
        return translatable("Running short of moves");
    }
    if (code == "pass-missed" || code == "mobility-given") {
        return translatable("Giving the opponent more moves");
    }
    return code == "stable-discs" ? Text("Giving away stable discs") : Text();
}

} // namespace kansosen::othello
