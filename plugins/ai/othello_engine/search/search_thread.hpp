// One thread's search below the root, and what the threads share.
//
// All threads search the same tree (ABDADA). Each leaves a trail of the nodes that it is in. A
// thread puts off the moves that another is in, so they part where every move must be searched and
// meet again in the table.
#pragma once

#include "evaluation/network.hpp"
#include "search/probcut.hpp"
#include "search/table.hpp"
#include "search/thread_caches.hpp"

#include <functional>
#include <span>

namespace kansosen::othello {

inline constexpr int max_threads = 64;

struct alignas(64) Trail {
    static constexpr int halt = square_count + 1;

    // By the node's number of empty squares: the check of its key, or 0.
    std::array<std::atomic<std::uint64_t>, square_count + 1> nodes{};
    // Set by others: leave all nodes that have fewer empty squares than this.
    alignas(64) std::atomic<int> return_to = 0;
};

struct SharedSearch {
    const Network& network;
    Table table;
    ProbCutMargins margins{};
    ScoreCache scores{};
    std::array<Trail, max_threads> trails{};
    int thread_count = 1; // Of those at work now.
    // Told every few ms, on any thread, of more nodes searched. True ends the search.
    std::function<bool(std::uint64_t nodes)> is_spent{};
};

// A result means nothing if the thread's trail was told to halt.
class SearchThread {
public:
    virtual ~SearchThread() = default;

    virtual Score evaluate(const Board& board) = 0;

    // Fail-soft, for a depth below the number of empty squares.
    virtual Score search(const Board& board, Reach reach, Score alpha, Score beta) = 0;

    // To the end of the game, in discs. Scores are even and `threshold` is odd. A result above it
    // is a lower bound, and one below it an upper bound.
    virtual int test(const Board& board, Certainty certainty, int threshold) = 0;

    // Positions reached since this thread was made.
    [[nodiscard]] virtual std::uint64_t nodes() const = 0;
};

} // namespace kansosen::othello
