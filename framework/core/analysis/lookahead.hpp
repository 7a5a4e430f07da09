// The positions along one branch of a small search, and the work that the search may still do.
#pragma once

#include <kansosen/sdk/position.hpp>

#include <deque>

namespace kansosen {

// Work is counted in moves played, so a search gives the same answer on every machine. It also
// ends the search of a game whose turns never end. Anything may throw GameFault.
class Lookahead {
public:
    Lookahead(const Position& start, int work) : m_work(work) { m_steps.push_back({start}); }

    [[nodiscard]] const Position& at(std::size_t ply) const { return m_steps[ply].position; }

    // Whatever a search finds from then on is worthless.
    [[nodiscard]] bool is_spent() const { return m_work <= 0; }

    // With the preferred move first. Valid until the next call for this ply.
    const MoveBuffer& moves(std::size_t ply) {
        Step& step = m_steps[ply];
        step.position.legal_moves(step.moves);
        if (step.moves.empty()) {
            throw GameFault(step.position.game(), "has no legal move in a game that is not over");
        }
        if (auto* found = std::ranges::find(step.moves, step.preferred);
            found != step.moves.end()) {
            std::rotate(step.moves.begin(), found, found + 1);
        }
        m_work -= static_cast<int>(step.moves.size() / moves_listed_per_work);
        return step.moves;
    }

    // A move that settled one position often settles its neighbours.
    void prefer(std::size_t ply, Move move) { m_steps[ply].preferred = move; }

    // Sets the position at the next ply.
    void play(std::size_t ply, Move move) {
        if (m_steps.size() == ply + 1) {
            m_steps.push_back({at(ply)});
        }
        m_steps[ply + 1].position.become_after(at(ply), move);
        m_work = ply < deepest_ply ? m_work - 1 : 0;
    }

    // Makes a search try this legal line first.
    void follow(const std::vector<Move>& line) {
        for (std::size_t ply = 0; ply < std::min(line.size(), deepest_ply); ++ply) {
            prefer(ply, line[ply]);
            play(ply, line[ply]);
        }
    }

private:
    static constexpr std::size_t deepest_ply = 40;
    static constexpr std::size_t moves_listed_per_work = 16;

    struct Step {
        Position position;
        MoveBuffer moves{};
        Move preferred = 0;
    };

    std::deque<Step> m_steps; // Growing must not move the steps that a search is looking at.
    int m_work;
};

} // namespace kansosen
