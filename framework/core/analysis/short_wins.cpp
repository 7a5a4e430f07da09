#include "core/analysis/short_wins.hpp"

#include "core/analysis/lookahead.hpp"

namespace kansosen {
namespace {

// Enough to settle a win in two among 81 moves, or in four among seven.
constexpr int win_search_work = 16'000;

bool is_won_outright(const Position& position, Seat winner) {
    return position.is_over() && position.outcome() == Outcome::won_outright(winner);
}

class WinSearch {
public:
    WinSearch(const Position& start, const std::vector<Move>& line, Seat winner)
        : m_tree(start, win_search_work), m_winner(winner) {
        m_tree.follow(line);
    }

    [[nodiscard]] bool is_spent() const { return m_tree.is_spent(); }

    // `moves` is how many the winner has left, this one included.
    bool wins_after(std::size_t ply, Move move, int moves) {
        const int left = moves_left_after(ply, moves);
        m_tree.play(ply, move);
        const Seat next = m_tree.at(ply + 1).to_move();
        if (next == nobody || left == 0 || is_spent()) {
            return is_won_outright(m_tree.at(ply + 1), m_winner);
        }
        const bool is_winners_turn = next == m_winner;
        for (const Move reply : m_tree.moves(ply + 1)) {
            if (wins_after(ply + 1, reply, left) == is_winners_turn || is_spent()) {
                m_tree.prefer(ply + 1, reply);
                return is_winners_turn;
            }
        }
        return !is_winners_turn;
    }

    // `first` wins in `moves` and no fewer.
    std::vector<Move> line_from(Move first, int moves) {
        std::vector<Move> line{first};
        for (std::size_t ply = 0; !is_spent(); ++ply) {
            moves = moves_left_after(ply, moves);
            m_tree.play(ply, line.back());
            if (m_tree.at(ply + 1).is_over()) {
                break;
            }
            line.push_back(next_in_line(ply + 1, moves));
        }
        return line;
    }

private:
    [[nodiscard]] int moves_left_after(std::size_t ply, int moves) const {
        return m_tree.at(ply).to_move() == m_winner ? moves - 1 : moves;
    }

    Move next_in_line(std::size_t ply, int moves) {
        const bool is_winners_turn = m_tree.at(ply).to_move() == m_winner;
        const MoveBuffer& choices = m_tree.moves(ply);
        const auto* found = std::ranges::find_if(choices, [&](Move move) {
            return is_winners_turn ? wins_after(ply, move, moves)
                                   : !wins_after(ply, move, moves - 1);
        });
        return found != choices.end() ? *found : choices[0];
    }

    Lookahead m_tree;
    Seat m_winner;
};

bool has_move(const std::vector<Move>& moves, Move move) {
    return std::ranges::find(moves, move) != moves.end();
}

} // namespace

std::optional<ShortWin> find_short_win(const Position& start, const std::vector<Move>& line,
                                       Seat winner, int most_moves) {
    WinSearch search(start, line, winner);
    for (int moves = 1; moves <= most_moves && !search.is_spent(); ++moves) {
        if (search.wins_after(0, line.front(), moves) && !search.is_spent()) {
            WinSearch again(start, line, winner);
            ShortWin win{again.line_from(line.front(), moves), moves};
            return again.is_spent() ? std::nullopt : std::optional(std::move(win));
        }
    }
    return std::nullopt;
}

std::optional<bool> wins_within(const Position& start, const std::vector<Move>& line, Seat winner,
                                int moves) {
    WinSearch search(start, line, winner);
    const bool wins = search.wins_after(0, line.front(), moves);
    return search.is_spent() ? std::nullopt : std::optional(wins);
}

std::vector<Move> winning_moves(const Position& position) {
    const Seat mover = position.to_move();
    Position next = position;
    std::vector<Move> moves = position.legal_moves();
    std::erase_if(moves, [&](Move move) {
        next.become_after(position, move);
        return !is_won_outright(next, mover);
    });
    return moves;
}

// The rules offer no way to skip a turn, so a threat is a move that wins after some defence.
std::optional<std::array<Move, 2>> double_threat_against(const Position& position) {
    const std::vector<Move> defences = position.legal_moves();
    if (defences.size() < 2 || defences.size() * defences.size() > win_search_work) {
        return std::nullopt;
    }
    std::vector<std::vector<Move>> wins;
    for (const Move defence : defences) {
        const Position next = position.after(defence);
        if (next.to_move() != other(position.to_move())) {
            return std::nullopt;
        }
        if (wins.emplace_back(winning_moves(next)).empty()) {
            return std::nullopt;
        }
    }
    const auto stopping = [&](Move stopped, Move left) {
        return std::ranges::find_if(wins, [&](const std::vector<Move>& open) {
            return !has_move(open, stopped) && has_move(open, left);
        });
    };
    const std::vector<Move>& threats = *std::ranges::max_element(
        wins, {}, [](const std::vector<Move>& open) { return open.size(); });
    for (const Move second : threats) {
        const auto defence = stopping(threats.front(), second);
        if (defence != wins.end() && stopping(second, threats.front()) != wins.end()) {
            return std::array{defences[defence - wins.begin()], second};
        }
    }
    return std::nullopt;
}

} // namespace kansosen
