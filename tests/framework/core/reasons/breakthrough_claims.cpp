#include "claim.hpp"

namespace kansosen::test {
namespace {

// The 8 by 8 board. Its text has the rows from the top, with slashes between them.
char piece_on(const Position& position, const std::string& square) {
    return position.text().at(9 * ('8' - square[1]) + square[0] - 'a');
}

int pieces_of(const Position& position, Seat seat) {
    return static_cast<int>(std::ranges::count(position.text().substr(0, 71), "XO"[seat]));
}

int row_from_home(const std::string& square, Seat seat) {
    return seat == 0 ? square[1] - '1' : '8' - square[1];
}

// Whether the seat wins by moving only the piece on that square.
bool runs_through(const Position& position, Seat seat, const std::string& square) {
    if (position.is_over() || piece_on(position, square) != "XO"[seat]) {
        return forces_win(position, seat, 0);
    }
    if (position.to_move() != seat) {
        return !any_move(position,
                         [&](const Position& next) { return !runs_through(next, seat, square); });
    }
    return std::ranges::any_of(position.legal_moves(), [&](Move move) {
        const std::string text = position.move_text(move);
        return text.starts_with(square) && runs_through(position.after(move), seat, text.substr(2));
    });
}

bool runner_holds(const Claim& c, Seat seat) {
    // Trying every defence is quick only for the last steps.
    const std::size_t from = c.plies() > 4 ? c.plies() - 3 : 1;
    const Position late = c.after(c.reason.line, from);
    const std::string square =
        from == 1 ? c.word(0) : late.move_text(c.reason.line[from]).substr(0, 2);
    return piece_on(c.after(c.reason.line, 1), c.word(0)) == "XO"[seat] &&
           runs_through(late, seat, square) && !forces_win(c.rival(1), seat, 1);
}

bool is_taken_back(const Position& position, const std::string& square) {
    return any_move(position, [&](const Position& next) {
        return piece_on(next, square) != piece_on(position, square);
    });
}

} // namespace

bool holds_in_breakthrough(const Claim& claim) {
    const Claim& c = claim;
    const bool is_missed = c.reason.code.ends_with("missed");
    const Seat gainer = is_missed ? c.mover() : other(c.mover());
    if (c.is_played() == is_missed) {
        return false;
    }
    if (c.reason.code.starts_with("runner-")) {
        return runner_holds(c, gainer);
    }
    if (c.reason.code.starts_with("breakthrough-")) {
        return runs_through(c.end(), gainer, c.word(0)) &&
               !forces_win(c.rival(c.plies()), gainer, 1);
    }
    if (c.is("guard-moved")) {
        return c.last().starts_with(c.word(0)) && row_from_home(c.word(0), c.mover()) == 0 &&
               row_from_home(c.start.move_text(c.verdict.best.move), c.mover()) != 0;
    }
    if (c.last_is_movers() != is_missed) {
        return false;
    }
    if (c.reason.code.starts_with("outpost-")) {
        return c.last().ends_with(c.word(0)) && row_from_home(c.word(0), gainer) == 5;
    }
    const bool captures =
        pieces_of(c.end(), other(gainer)) < pieces_of(c.before_last(), other(gainer));
    if (c.is("piece-undefended") || c.is("piece-outnumbered")) {
        return captures && c.plies() == 2 && c.last() == c.word(1) + c.word(0) &&
               (c.end().is_over() ||
                is_taken_back(c.end(), c.word(0)) == c.is("piece-outnumbered"));
    }
    // The host's reasons of the same names give the whole move.
    return captures && c.last().ends_with(c.word(0)) &&
           (c.is("capture-missed") || c.is("piece-lost") || c.is("piece-missed"));
}

} // namespace kansosen::test
