#include "core/arena/perft.hpp"

namespace kansosen {
namespace {

class LeafCounter {
public:
    LeafCounter(const Position& root, std::size_t depth,
                const std::function<void(std::uint64_t)>& on_progress)
        : m_plies(depth, Ply{root}), m_on_progress(on_progress) {}

    [[nodiscard]] PerftCounts counts() const { return {m_leaves, m_leaves - m_ended_sooner}; }

    // For a depth of 1 or more.
    void count(const Position& position, std::size_t depth) {
        Ply& ply = m_plies[depth - 1];
        position.legal_moves(ply.moves);
        if (depth == 1 || ply.moves.empty()) {
            m_leaves += std::max<std::size_t>(ply.moves.size(), 1);
            m_ended_sooner += ply.moves.empty() ? 1 : 0;
            return;
        }
        for (const Move move : ply.moves) {
            ply.child.become_after(position, move);
            count(ply.child, depth - 1);
        }
        if (m_leaves >= m_next_report && m_on_progress) {
            m_next_report = m_leaves + leaves_between_reports;
            m_on_progress(m_leaves);
        }
    }

private:
    static constexpr std::uint64_t leaves_between_reports = 1'000'000;

    // Made once, so that the walk allocates nothing.
    struct Ply {
        Position child;
        MoveBuffer moves{};
    };

    std::vector<Ply> m_plies;
    const std::function<void(std::uint64_t)>& m_on_progress;
    std::uint64_t m_leaves = 0;
    std::uint64_t m_ended_sooner = 0;
    std::uint64_t m_next_report = leaves_between_reports;
};

} // namespace

PerftCounts perft(const Position& position, std::size_t depth,
                  const std::function<void(std::uint64_t)>& on_progress) {
    if (depth == 0) {
        return {1, 1};
    }
    LeafCounter counter(position, depth, on_progress);
    counter.count(position, depth);
    return counter.counts();
}

} // namespace kansosen
