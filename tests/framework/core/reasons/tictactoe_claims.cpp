#include "claim.hpp"

#include <set>

namespace kansosen::test {
namespace {

// The cells where the mark would complete three in a row.
std::set<std::string> completions(const Position& position, Seat seat) {
    const std::string marks = position.text().substr(position.text().size() - 9);
    std::set<std::string> cells;
    for (const std::string line : {"012", "345", "678", "036", "147", "258", "048", "246"}) {
        const std::string on_line{marks[line[0] - '0'], marks[line[1] - '0'], marks[line[2] - '0']};
        if (std::ranges::count(on_line, "XO"[seat]) == 2 &&
            on_line.find('-') != std::string::npos) {
            const int cell = line[on_line.find('-')] - '0';
            cells.insert({static_cast<char>('a' + cell % 3), static_cast<char>('1' + cell / 3)});
        }
    }
    return cells;
}

// The last move's cell is worth what is said, and goes to the other side in the best line.
bool number_changes_hands(const Claim& c) {
    const Seat taker = c.before_last().to_move();
    const std::string marks = c.rival(9).text();
    const int cell = c.last()[0] - 'a' + 3 * (c.last()[1] - '1');
    return c.end().scores()[taker] - c.before_last().scores()[taker] == c.number(1) &&
           marks[marks.size() - 9 + cell] == "OX"[taker];
}

} // namespace

bool holds_in_tictactoe(const Claim& claim) {
    const Claim& c = claim;
    const std::string& code = c.reason.code;
    const Seat last = c.before_last().to_move();
    if (c.last() != c.word(0) || c.is_played() == code.ends_with("missed")) {
        return false;
    }
    if (code.starts_with("line-")) {
        return forces_win(c.end(), last, 0) && c.last_is_movers() == c.is("line-missed") &&
               (c.is("line-missed") || !forces_win(c.rival(1), last, 1));
    }
    if (code.starts_with("double-threat")) {
        return completions(c.end(), last).size() >= 2 &&
               c.last_is_movers() == code.ends_with("missed");
    }
    return number_changes_hands(c) && c.last_is_movers() != c.is("number-conceded") &&
           (c.number(1) < 0) == c.last_is_movers() &&
           (!c.is("forced-number") ||
            completions(c.before_last(), other(last)) == std::set{c.last()});
}

} // namespace kansosen::test
