// A selective search for what cannot be proved in time. It looks less far down a move the further
// the network puts it from the window. Margins are in parts of a seed.
#pragma once

#include "choices.hpp"
#include "network.hpp"
#include "table.hpp"

namespace kansosen::kalah {

class Estimator {
public:
    Estimator(const Network& network, std::uint64_t table_size, Work& work)
        : m_network(network), m_work(work), m_table(table_size, work) {}

    // Without a search, and outside the budget.
    int guess(const Step& step);

    // `plies` counts the move itself. The nearer `expected` is, the less it costs. May throw
    // OutOfWork.
    int margin_of(const Step& step, int plies, int expected);

    // The best move that the searches so far have found, or else the best at first sight.
    Step favourite(const Pits& pits);

private:
    struct Window {
        int alpha;
        int beta;
    };

    struct Note {
        std::int16_t margin = 0;
        std::uint8_t pit : 4 = 0;
        std::uint8_t bound : 4 = KS_BOUND_EXACT;
        std::uint8_t worth = 0; // The depth.
    };

    struct Best {
        int margin;
        int pit;
    };

    int search(const Pits& pits, int depth, Window window);
    Best search_moves(const Pits& pits, int depth, Window window, int favourite);
    int search_selectively(const Choice& choice, int depth, Window window);
    int search_after(const Choice& choice, int depth, Window window);

    const Network& m_network;
    Work& m_work;
    Table<Note> m_table;
};

} // namespace kansosen::kalah
