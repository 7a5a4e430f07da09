#include "tactics.hpp"

namespace kansosen::breakthrough {
namespace {

constexpr int longest_exchange = 6;
constexpr int longest_run = 4;
constexpr int race_work = 20'000;

// Of the side to move's pieces on `sources`, to squares in `targets`.
std::vector<Move> moves_of(const Board& board, Bitboard sources, Bitboard targets) {
    std::vector<Move> moves;
    for (sources &= board.pieces[board.turn]; sources != 0; sources &= sources - 1) {
        const int from = std::countr_zero(sources);
        const Bitboard front = ahead(board.turn, bit(from));
        for (Bitboard reached = (front | left_of(front) | right_of(front)) & targets; reached != 0;
             reached &= reached - 1) {
            if (const int to = std::countr_zero(reached); board.allows(from, to)) {
                moves.push_back(move_between(from, to));
            }
        }
    }
    return moves;
}

Board after(Board board, Move move) {
    board.play(move);
    return board;
}

std::optional<Move> winning_capture_within(const Board& board, int plies) {
    if (plies == 0 || board.is_over()) {
        return std::nullopt;
    }
    for (const Move capture : moves_of(board, ~Bitboard{0}, board.pieces[other(board.turn)])) {
        if (!winning_capture_within(after(board, capture), plies - 1)) {
            return capture;
        }
    }
    return std::nullopt;
}

int fewest_steps(const Board& board, Seat seat) {
    const Bitboard pieces = board.pieces[seat];
    return steps_left(board, seat,
                      seat == white ? 63 - std::countl_zero(pieces) : std::countr_zero(pieces));
}

// Where a piece may yet go or be captured from, and one square to spare on either side.
Bitboard path_of(Seat seat, int square) {
    Bitboard path = 0;
    for (Bitboard row = bit(square); row != 0; row = ahead(seat, row)) {
        row |= left_of(row) | right_of(row);
        path |= row;
    }
    return path;
}

class RunnerSearch {
public:
    explicit RunnerSearch(Seat seat) : m_seat(seat) {}

    [[nodiscard]] bool is_spent() const { return m_work <= 0; }

    bool gets_through(const Board& board, int square) {
        if (--m_work <= 0 || (board.pieces[m_seat] & bit(square)) == 0) {
            return false;
        }
        if (board.is_over()) {
            return board.has_won(m_seat);
        }
        const int steps = steps_left(board, m_seat, square);
        if (board.turn == m_seat) {
            return fewest_steps(board, other(m_seat)) >= steps && way_on(board, square);
        }
        if (fewest_steps(board, board.turn) <= steps) {
            return false;
        }
        // Standing still does for every move that stays clear of the runner's path.
        Board waited = board;
        waited.turn = m_seat;
        return gets_through(waited, square) &&
               std::ranges::all_of(defences(board, square), [&](Move defence) {
                   return gets_through(after(board, defence), square);
               });
    }

    // Only for a runner that gets through. Empty if the work runs out.
    std::vector<Move> line_of(Board board, int square) {
        std::vector<Move> line;
        while (!board.is_over()) {
            std::optional<Move> move = std::nullopt;
            if (board.turn == m_seat) {
                move = way_on(board, square);
                square = destination_of(move.value_or(0));
            } else {
                const std::vector<Move> near = defences(board, square);
                move = near.empty() ? moves_of(board, ~Bitboard{0}, ~Bitboard{0}).at(0) : near[0];
            }
            if (!move) {
                return {};
            }
            board.play(line.emplace_back(*move));
        }
        return line;
    }

private:
    [[nodiscard]] std::vector<Move> defences(const Board& board, int square) const {
        return moves_of(board, ~Bitboard{0}, path_of(m_seat, square));
    }

    std::optional<Move> way_on(const Board& board, int square) {
        for (const Move step : moves_of(board, bit(square), ~Bitboard{0})) {
            if (gets_through(after(board, step), destination_of(step))) {
                return step;
            }
        }
        return std::nullopt;
    }

    Seat m_seat;
    int m_work = race_work;
};

} // namespace

std::optional<Move> winning_capture(const Board& board) {
    return winning_capture_within(board, longest_exchange);
}

Race unstoppable_runner(const Board& board, Seat seat) {
    RunnerSearch search(seat);
    for (int steps = 1; steps <= longest_run; ++steps) {
        for (Bitboard runners = board.pieces[seat] & board.row(seat, board.size - 1 - steps);
             runners != 0; runners &= runners - 1) {
            if (const int square = std::countr_zero(runners); search.gets_through(board, square)) {
                std::vector<Move> line = RunnerSearch(seat).line_of(board, square);
                return {!line.empty(), std::move(line)};
            }
        }
    }
    return {.is_settled = !search.is_spent()};
}

} // namespace kansosen::breakthrough
