// Iterative deepening: searches the moves at the root ever deeper, and reports what it finds.
#pragma once

#include "alphabeta/tree_search.hpp"

namespace kansosen::alphabeta {

class Deepening {
public:
    // `whim` is the most that chance adds to a move's estimate, as a multiple of Judge::scale().
    Deepening(const Position& root, const Request& request, const ai::Budget& budget, double whim,
              Table& table, const SearchHost& host);

    // Before run(). With many legal moves its nodes would not reach two moves of each side.
    void settle_short_ends(std::uint64_t most_plays);

    void run();

private:
    struct RootMove {
        Move move = 0;
        double luck = 0; // From 0 to 1, drawn once. It scales the whim and breaks ties.
        Finding finding{};
        std::vector<Move> line{};
        int depth = 0; // 0 until it has a value.
    };

    // Each searches one iteration, leaves the best move first and says whether all is proved.
    bool value_every_move(int depth);
    bool find_best_move(int depth);

    [[nodiscard]] Score score_to_beat(const RootMove& best, const RootMove& rival) const;
    [[nodiscard]] int depth_after(int depth);
    [[nodiscard]] std::size_t plies_left();
    void report();

    const Position& m_root;
    const Request& m_request;
    const SearchHost& m_host;
    const ai::Budget m_budget;
    ai::Meter m_meter;
    Judge m_judge;
    TreeSearch m_search;
    Random m_random;
    double m_whim;
    std::vector<RootMove> m_moves;
    std::optional<std::size_t> m_plies_left;
};

} // namespace kansosen::alphabeta
