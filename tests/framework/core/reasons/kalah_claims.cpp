#include "claim.hpp"

namespace kansosen::test {
namespace {

// The mover's pits and store, and then the other side's pits.
std::vector<int> holes_of(const Position& position) {
    const std::string text = position.text();
    const std::vector<std::string_view> words = split_words(text);
    std::vector<int> holes(13);
    for (int hole = 0; hole < 13; ++hole) {
        const int side = hole < 7 ? position.to_move() : other(position.to_move());
        holes[hole] = std::stoi(std::string(words.at(8 * side + hole % 7)));
    }
    return holes;
}

// By sowing one seed at a time.
int seeds_captured(const Position& position, Move move) {
    std::vector<int> holes = holes_of(position);
    int hole = std::stoi(position.move_text(move)) - 1;
    for (int hand = std::exchange(holes[hole], 0); hand > 0; --hand) {
        hole = (hole + 1) % 13;
        ++holes[hole];
    }
    return hole < 6 && holes[hole] == 1 && holes[12 - hole] > 0 ? holes[12 - hole] + 1 : 0;
}

struct TurnLimits {
    int captured = 0;
    int moves = 0;
};

TurnLimits limits_of(const Position& position, Seat seat) {
    TurnLimits most;
    for (const Move move :
         position.to_move() == seat ? position.legal_moves() : std::vector<Move>()) {
        const TurnLimits rest = limits_of(position.after(move), seat);
        most = {std::max({most.captured, rest.captured, seeds_captured(position, move)}),
                std::max(most.moves, rest.moves + 1)};
    }
    return most;
}

int moves_by(const Claim& c, const std::vector<Move>& line, Seat seat, std::size_t from) {
    std::size_t ply = from;
    while (ply < line.size() && c.after(line, ply).to_move() == seat) {
        ++ply;
    }
    return static_cast<int>(ply - from);
}

} // namespace

bool holds_in_kalah(const Claim& claim) {
    const Claim& c = claim;
    const Seat opponent = other(c.mover());
    const int own_moves = moves_by(c, c.reason.line, c.mover(), 0);
    const int rival_moves = moves_by(c, c.rival_line(), c.mover(), 0);
    const TurnLimits anyway = limits_of(c.rival(rival_moves), opponent);
    if (c.is("chain-missed")) {
        return c.shows_best() && own_moves == c.number(0) && own_moves > rival_moves;
    }
    if (c.is("chain-given")) {
        return c.is_played() && moves_by(c, c.reason.line, opponent, own_moves) == c.number(0) &&
               anyway.moves < c.number(0);
    }
    if (c.is("side-emptied")) {
        return c.is_played() && c.last_is_movers() && c.end().is_over() &&
               c.end().scores()[opponent] - c.before_last().scores()[opponent] == c.number(0);
    }
    const bool is_own = c.is("capture-missed") || c.is("capture-forgone");
    return c.reason.code.starts_with("capture-") && c.shows_best() == is_own &&
           c.last_is_movers() == is_own &&
           seeds_captured(c.before_last(), c.reason.line.back()) == c.number(0) &&
           (!c.is("capture-allowed") || (c.last() == c.word(1) && anyway.captured < c.number(0)));
}

} // namespace kansosen::test
