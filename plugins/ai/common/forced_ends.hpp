// Finds the moves after which one side can force an outright win. It looks equally far down every
// move, so of two moves that win equally fast it never proves only one.
#pragma once

#include "common/walking.hpp"

#include <deque>
#include <map>
#include <span>

namespace kansosen::ai {

struct ForcedEnd {
    ks_verdict verdict = KS_UNDECIDED;
    std::vector<Move> line{}; // To the end, with the winner hurrying and the loser resisting.
};

// Whether the request is an analyst's, which must miss no short win whatever its nodes reach.
inline bool wants_forced_ends(const Request& request) {
    return request.goal == KS_GOAL_VALUE_MOVES && request.level == 0 && request.depth == 0 &&
           !request.exact;
}

// The plays for forced ends, in proportion to a budget whose share in a review is `review_nodes`.
inline std::uint64_t plays_for(const Budget& budget, std::uint64_t review_nodes) {
    constexpr std::uint64_t in_a_review = 2'000'000;
    const std::uint64_t nodes = budget.nodes != 0 ? budget.nodes : review_nodes;
    return in_a_review * std::min(nodes, 4 * review_nodes) / review_nodes;
}

class ForcedEnds {
public:
    // Two moves of each side. With 80 legal moves that takes about 80³ plays.
    static constexpr std::size_t two_moves_each = 4;

    // Its plays are not among the meter's nodes, but it heeds the meter's clock and host.
    ForcedEnds(const Position& root, Meter& meter) : m_meter(meter), m_mover(root.to_move()) {
        m_frames.push_back({.position = root});
    }

    // Goes on from the plies already searched, for these of the earlier moves. If the plays run
    // out, what the unfinished ply found is dropped.
    void deepen(std::span<const Move> moves, std::size_t most_plies, std::uint64_t most_plays) {
        m_plays_left = most_plays;
        try {
            while (m_plies < most_plies && m_has_met_horizon && m_plays_left > 0) {
                m_ends.merge(search_each(moves, m_plies + 1));
                ++m_plies;
            }
        } catch (const OutOfPlays&) {
            m_has_met_horizon = true;
        }
    }

    [[nodiscard]] const ForcedEnd* find(Move move) const {
        const auto found = m_ends.find(move);
        return found != m_ends.end() ? &found->second : nullptr;
    }

private:
    struct OutOfPlays : std::exception {};

    struct Frame {
        Position position;
        MoveBuffer moves{};
        std::array<std::optional<Move>, 2> killers{}; // By the winner that was being tried.
    };

    std::map<Move, ForcedEnd> search_each(std::span<const Move> moves, std::size_t plies) {
        m_has_met_horizon = false;
        std::map<Move, ForcedEnd> found;
        for (const Move move : moves) {
            for (const Seat winner : {m_mover, other(m_mover)}) {
                if (!m_ends.contains(move) && !found.contains(move) &&
                    wins_after(0, move, winner, plies)) {
                    found[move] = {winner == m_mover ? KS_WIN : KS_LOSS,
                                   line_after(move, winner, plies)};
                }
            }
        }
        return found;
    }

    const Position& enter(std::size_t ply, Move move) {
        m_meter.step();
        if (m_plays_left-- == 0 || m_meter.is_interrupted()) [[unlikely]] {
            throw OutOfPlays();
        }
        if (m_frames.size() == ply + 1) [[unlikely]] {
            m_frames.push_back({.position = m_frames[ply].position});
        }
        Position& next = m_frames[ply + 1].position;
        next.become_after(m_frames[ply].position, move);
        return next;
    }

    // Whether `winner` can force an outright win by the ply `last`, once the move at `ply` is made.
    bool wins_after(std::size_t ply, Move move, Seat winner, std::size_t last) {
        const Position& next = enter(ply, move);
        const Seat mover = next.to_move();
        if (mover == nobody) {
            const Outcome outcome = next.outcome();
            return outcome.outright && outcome.winner == winner;
        }
        if (ply + 1 == last) {
            m_has_met_horizon = true;
            return false;
        }
        return decisive_move(ply + 1, mover, winner, last).has_value() == (mover == winner);
    }

    // A move that wins by the ply `last` if the mover is `winner`, and otherwise one that holds
    // out.
    std::optional<Move> decisive_move(std::size_t ply, Seat mover, Seat winner, std::size_t last) {
        Frame& frame = m_frames[ply];
        list_moves(frame.position, ply, frame.moves);
        std::optional<Move>& killer = frame.killers[winner];
        if (Move* const found = std::ranges::find(frame.moves, killer.value_or(frame.moves[0]));
            found != frame.moves.end()) {
            std::iter_swap(frame.moves.begin(), found);
        }
        for (const Move move : frame.moves) {
            if (wins_after(ply, move, winner, last) == (mover == winner)) {
                killer = move;
                return move;
            }
        }
        return std::nullopt;
    }

    // For a win in exactly `plies`, which the loser can therefore put off beyond one ply fewer.
    std::vector<Move> line_after(Move first, Seat winner, std::size_t plies) {
        std::vector<Move> line{first};
        for (std::size_t ply = 1; ply < plies; ++ply) {
            const Position& position = enter(ply - 1, line.back());
            const Seat mover = position.to_move();
            const std::size_t last = mover == winner ? plies : plies - 1;
            const std::optional<Move> move =
                ply < last ? decisive_move(ply, mover, winner, last) : std::nullopt;
            line.push_back(move ? *move : position.legal_moves().at(0));
        }
        return line;
    }

    Meter& m_meter;
    Seat m_mover;
    std::deque<Frame> m_frames; // One for each ply. Growing moves none of them.
    std::map<Move, ForcedEnd> m_ends;
    std::size_t m_plies = 0;
    std::uint64_t m_plays_left = 0;
    bool m_has_met_horizon = true; // Otherwise a deeper search would find nothing more.
};

} // namespace kansosen::ai
