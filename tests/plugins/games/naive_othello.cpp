#include "naive_othello.hpp"

namespace kansosen::test {
namespace {

// The rules square by square, on a board with a border that stops every run.
class NaiveOthello {
public:
    explicit NaiveOthello(const std::string& text) : m_side(text.back()) {
        for (int square = 0; square < 64; ++square) {
            m_cells[cell_of(square)] = text[square];
        }
    }

    // Square numbers, 64 for a pass, or nothing once the game is over.
    [[nodiscard]] std::vector<Move> moves() const {
        std::vector<Move> squares = placements(m_side, opponent());
        if (squares.empty() && !placements(opponent(), m_side).empty()) {
            squares.push_back(64);
        }
        return squares;
    }

    void play(Move move) {
        if (move != 64) {
            const int cell = cell_of(move);
            for (const int step : steps) {
                for (int left = trapped(cell, step, m_side, opponent()); left > 0; --left) {
                    m_cells[cell + left * step] = m_side;
                }
            }
            m_cells[cell] = m_side;
        }
        m_side = opponent();
    }

    [[nodiscard]] std::string text() const {
        std::string text;
        for (int row = 0; row < 8; ++row) {
            text.append(&m_cells[cell_of(8 * row)], 8);
        }
        return text + ' ' + m_side;
    }

private:
    static constexpr std::array steps{-11, -10, -9, -1, 1, 9, 10, 11};

    static int cell_of(int square) { return 11 + square / 8 * 10 + square % 8; }
    [[nodiscard]] char opponent() const { return m_side == 'X' ? 'O' : 'X'; }

    [[nodiscard]] int trapped(int cell, int step, char own, char theirs) const {
        int run = 0;
        for (cell += step; m_cells[cell] == theirs; cell += step) {
            ++run;
        }
        return m_cells[cell] == own ? run : 0;
    }

    [[nodiscard]] std::vector<Move> placements(char own, char theirs) const {
        std::vector<Move> squares;
        for (int square = 0; square < 64; ++square) {
            const int cell = cell_of(square);
            if (m_cells[cell] != '-') {
                continue;
            }
            for (const int step : steps) {
                if (m_cells[cell + step] == theirs && trapped(cell, step, own, theirs) > 0) {
                    squares.push_back(square);
                    break;
                }
            }
        }
        return squares;
    }

    std::array<char, 100> m_cells{};
    char m_side;
};

} // namespace

std::string difference_from_naive_othello(Position position, Random& random) {
    NaiveOthello naive(position.text());
    MoveBuffer moves;
    while (true) {
        position.legal_moves(moves);
        const std::vector<Move> expected = naive.moves();
        if (!std::equal(moves.begin(), moves.end(), expected.begin(), expected.end()) ||
            position.text() != naive.text() || position.is_over() != expected.empty()) {
            return naive.text();
        }
        if (expected.empty()) {
            return {};
        }
        const Move move = random.pick(expected);
        position.play(move);
        naive.play(move);
    }
}

} // namespace kansosen::test
