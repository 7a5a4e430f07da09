// Searches to the end of the game with null windows. The network only orders the moves, so all
// that this finds is proved. A search may throw OutOfWork, and asking again then loses little.
#pragma once

#include "choices.hpp"
#include "network.hpp"
#include "table.hpp"

namespace kansosen::kalah {

class Prover {
public:
    Prover(const Network& network, std::uint64_t table_size, Work& work)
        : m_network(network), m_work(work), m_table(table_size, work) {}

    // Whether the move gains at least that margin.
    bool reaches(const Step& step, int margin);

    // A move that gains `margin`, if one is known without a search.
    std::optional<Step> known_step_reaching(const Pits& pits, int margin);

private:
    struct Bounds {
        std::int8_t lowest = 0;
        std::int8_t highest = 0;
        std::uint8_t pit = store; // The move that gains `lowest`, if one is known.
        std::uint8_t worth = 0;
    };

    bool reaches(const Pits& pits, int margin);
    std::optional<int> pit_reaching(const Pits& pits, int margin, int favourite);
    std::optional<bool> known_to_reach(const Step& step, int margin);

    const Network& m_network;
    Work& m_work;
    Table<Bounds> m_table;
};

} // namespace kansosen::kalah
