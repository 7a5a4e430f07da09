#include "claim.hpp"

#include <set>

namespace kansosen::test {
namespace {

bool is_corner(const std::string& square) {
    return std::set<std::string>{"a1", "h1", "a8", "h8"}.contains(square);
}

int index_of(const std::string& square) {
    return square[0] - 'a' + 8 * (square[1] - '1');
}

bool are_neighbours(int a, int b) {
    return std::max(std::abs(a % 8 - b % 8), std::abs(a / 8 - b / 8)) == 1;
}

std::set<std::string> choices(const Position& position) {
    std::set<std::string> squares;
    for (const Move move : position.legal_moves()) {
        squares.insert(position.move_text(move));
    }
    squares.erase("pass");
    return squares;
}

// The moves that the side to move has after the ply, and did not have before it.
int moves_opened(const Position& before, Move move) {
    const std::string turned = before.text().substr(0, 65) + "OX"[before.to_move()];
    const std::set<std::string> old = choices(Position::parse(before.game(), turned));
    return static_cast<int>(std::ranges::count_if(
        choices(before.after(move)), [&](const std::string& one) { return !old.contains(one); }));
}

int frontier_of(const Position& position, Seat seat) {
    const std::string discs = position.text();
    std::set<int> exposed;
    for (int square = 0; square < 64; ++square) {
        for (int beside = 0; beside < 64; ++beside) {
            if (discs[square] == "XO"[seat] && discs[beside] == '-' &&
                are_neighbours(square, beside)) {
                exposed.insert(square);
            }
        }
    }
    return static_cast<int>(exposed.size());
}

int fill_region(std::string& discs, int square) {
    int filled = 1;
    discs[square] = '#';
    for (int beside = 0; beside < 64; ++beside) {
        filled +=
            discs[beside] == '-' && are_neighbours(square, beside) ? fill_region(discs, beside) : 0;
    }
    return filled;
}

// How many of the seat's discs outlast every one of some random endings.
int discs_kept(const Position& from, Seat seat) {
    std::string kept = from.text().substr(0, 64);
    Random random(1);
    for (int ending = 0; ending < 5; ++ending) {
        for (Position position = from; !position.is_over();) {
            position.play(random.pick(position.legal_moves()));
            std::ranges::transform(kept, position.text(), kept.begin(),
                                   [](char a, char b) { return a == b ? a : '-'; });
        }
    }
    return static_cast<int>(std::ranges::count(kept, "XO"[seat]));
}

bool edge_claim_holds(const Claim& c) {
    const std::string& code = c.reason.code;
    const bool is_own = code.ends_with("missed") || code.ends_with("forgone");
    if (c.shows_best() != is_own || c.last_is_movers() != is_own) {
        return false;
    }
    if (code.starts_with("stable-discs")) {
        return discs_kept(c.end(), c.before_last().to_move()) >= c.number(0);
    }
    if (code.starts_with("corner-")) {
        return c.last() == c.word(0) && is_corner(c.last()) &&
               (!c.is("corner-given") || !choices(c.rival(1)).contains(c.last())) &&
               (!c.is("corner-lost") || c.number(1) + 1 == static_cast<int>(c.plies()));
    }
    const int square = index_of(c.last());
    const int along = square % 8 == 0 || square % 8 == 7 ? 8 : 1;
    const std::string discs = c.end().text();
    const char wedged = "OX"[c.before_last().to_move()];
    return c.last() == c.word(0) && (along == 8 || square / 8 == 0 || square / 8 == 7) &&
           discs.at(square - along) == wedged && discs.at(square + along) == wedged;
}

bool parity_holds(const Claim& c) {
    std::string at_start = c.start.text();
    const int size = fill_region(at_start, index_of(c.last()));
    for (int square = 0; square < 64; ++square) {
        if (at_start[square] == '#' && c.end().text()[square] == '-') {
            return false;
        }
    }
    return size == c.number(0) && !c.last_is_movers() && c.last() == c.word(1);
}

} // namespace

bool holds_in_othello(const Claim& claim) {
    const Claim& c = claim;
    const std::string& code = c.reason.code;
    if (code.starts_with("corner-") || code.starts_with("stable-") || code.starts_with("wedge-")) {
        return edge_claim_holds(c);
    }
    if (code.starts_with("pass-")) {
        return c.last() == "pass" && c.is_played() == c.is("pass-forced") &&
               c.last_is_movers() == c.is_played();
    }
    if (!c.is_played()) {
        return false;
    }
    if (code.starts_with("mobility-")) {
        return std::ssize(choices(c.end())) == c.number(0) &&
               std::ssize(choices(c.rival(c.plies()))) == c.number(1) &&
               (c.number(0) > c.number(1)) == c.last_is_movers();
    }
    if (code.starts_with("frontier")) {
        return frontier_of(c.end(), c.mover()) == c.number(0) && c.number(0) > c.number(1) &&
               frontier_of(c.rival(c.plies()), c.mover()) == c.number(1);
    }
    if (c.is("tempo-missed")) {
        return moves_opened(c.start, c.verdict.played.move) == c.number(0) &&
               moves_opened(c.start, c.verdict.best.move) == 0;
    }
    if (c.is("tempo-given")) {
        return c.last() == c.word(0) && !choices(c.rival(1)).contains(c.last()) &&
               moves_opened(c.before_last(), c.reason.line.back()) == 0;
    }
    if (c.is("risky-square")) {
        return is_corner(c.word(0)) && c.end().text()[index_of(c.word(0))] == '-' &&
               are_neighbours(index_of(c.word(0)), index_of(c.last()));
    }
    return c.is("parity-lost") && parity_holds(c);
}

} // namespace kansosen::test
