// The threads of one engine, with the table that they share.
#pragma once

#include "simd/paths.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

namespace kansosen::othello {

// Used by one thread, which does its share of the searching. The others sleep between calls.
class Team {
public:
    using IsSpent = std::function<bool(std::uint64_t more_nodes)>;

    Team(const Network& network, const SimdPath& path, std::size_t table_bytes);
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    ~Team();

    // `is_spent` is called on any thread until the next begin(). Once it has answered true, it must
    // go on doing so.
    void begin(int threads, IsSpent is_spent);

    // As in SearchThread, but with no answer once the search is spent.
    std::optional<Score> search(const Board& board, Reach reach, Score alpha, Score beta);
    std::optional<int> test(const Board& board, Certainty certainty, int threshold);
    Score evaluate(const Board& board) { return m_threads.front()->evaluate(board); }

    [[nodiscard]] int size() const { return m_wanted; }
    [[nodiscard]] const Table& table() const { return m_shared->table; }
    [[nodiscard]] std::uint64_t nodes() const; // Since begin().

private:
    using Work = std::function<int(SearchThread&)>;

    std::optional<int> run(const Work& work, bool is_large);
    void take_part(int index, std::unique_lock<std::mutex>& lock);
    void serve(int index, std::uint64_t last_round);

    SimdPath m_path;
    std::unique_ptr<SharedSearch> m_shared;
    std::vector<std::unique_ptr<SearchThread>> m_threads;
    std::vector<std::thread> m_helpers;
    int m_wanted = 1;
    std::uint64_t m_nodes_before = 0;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    const Work* m_work = nullptr; // While helpers may still join in.
    std::uint64_t m_round = 0;
    int m_busy = 0;
    std::optional<int> m_answer;
    bool m_is_closing = false;
};

} // namespace kansosen::othello
