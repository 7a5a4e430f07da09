#include "claim.hpp"

namespace kansosen::test {
namespace {

// The text has the rows from the top, with slashes between them. '#' is off the board.
char disc_at(const std::string& text, int column, int row) {
    return column < 0 || column > 6 || row < 0 || row > 5 ? '#' : text.at(8 * (5 - row) + column);
}

// What the other three holes hold, for each row of four through a hole.
std::vector<std::string> fours_beside(const Position& position, int column, int row) {
    const std::string text = position.text();
    std::vector<std::string> fours;
    for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        for (int first = -3; first <= 0; ++first) {
            std::string others;
            for (int step = first; step < first + 4; ++step) {
                others.append(step != 0 ? 1 : 0,
                              disc_at(text, column + step * across, row + step * up));
            }
            if (others.find('#') == std::string::npos) {
                fours.push_back(others);
            }
        }
    }
    return fours;
}

bool is_threat(const Position& position, const std::string& hole, Seat seat) {
    const int column = hole[0] - 'a';
    const int row = hole[1] - '1';
    return disc_at(position.text(), column, row) == '-' &&
           std::ranges::count(fours_beside(position, column, row), std::string(3, "XO"[seat])) > 0;
}

int landing_row(const Position& position, int column) {
    int row = 0;
    while (disc_at(position.text(), column, row) != '-' && row < 6) {
        ++row;
    }
    return row;
}

int open_fours(const Position& position, Move column) {
    return static_cast<int>(std::ranges::count_if(
        fours_beside(position, column, landing_row(position, column)), [](const std::string& four) {
            return four.find('X') == std::string::npos || four.find('O') == std::string::npos;
        }));
}

} // namespace

bool holds_in_connect_four(const Claim& claim) {
    const Claim& c = claim;
    const std::string& code = c.reason.code;
    if (c.is("weak-hole")) {
        return c.is_played() && open_fours(c.start, c.verdict.best.move) -
                                        open_fours(c.start, c.verdict.played.move) ==
                                    c.number(0);
    }
    const std::string& hole = c.word(0);
    const int column = hole[0] - 'a';
    const int row = hole[1] - '1';
    if (c.is("under-threat") || c.is("threat-spoiled")) {
        const Seat owner = c.is("under-threat") ? other(c.mover()) : c.mover();
        return c.is_played() && c.reason.line == std::vector{column, column} &&
               landing_row(c.start, column) == row - 1 && is_threat(c.start, hole, owner) &&
               c.end().is_over() == c.is("under-threat") &&
               (c.is("threat-spoiled") || !forces_win(c.rival(1), owner, 1));
    }
    const Seat maker = c.before_last().to_move();
    if (code.starts_with("zugzwang-")) {
        const Position stuck = c.after(c.reason.line, c.plies() - 2);
        return c.is_played() == c.is("zugzwang-allowed") && c.last_is_movers() != c.is_played() &&
               is_threat(stuck, hole, maker) && landing_row(stuck, column) == row - 1 &&
               forces_win(stuck, maker, 1) && !forces_win(c.rival(42), maker, 0);
    }
    const bool has_parity = (!code.starts_with("odd") || (maker == 0 && row % 2 == 0)) &&
                            (!code.starts_with("even") || (maker == 1 && row % 2 == 1));
    return has_parity && c.is_played() == code.ends_with("allowed") &&
           c.last_is_movers() == code.ends_with("missed") && is_threat(c.end(), hole, maker) &&
           !is_threat(c.before_last(), hole, maker) && landing_row(c.end(), column) < row &&
           !is_threat(c.rival(c.plies()), hole, maker);
}

} // namespace kansosen::test
