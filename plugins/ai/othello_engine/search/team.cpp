#include "search/team.hpp"

namespace kansosen::othello {

Team::Team(const Network& network, const SimdPath& path, std::size_t table_bytes)
    : m_path(path), m_shared(new SharedSearch{network, Table(table_bytes)}) {
    m_threads.reserve(max_threads); // Helpers read it while it grows.
    m_threads.push_back(m_path.make_thread(*m_shared, 0));
}

Team::~Team() {
    {
        const std::scoped_lock lock(m_mutex);
        m_is_closing = true;
    }
    m_changed.notify_all();
    for (std::thread& helper : m_helpers) {
        helper.join();
    }
}

void Team::begin(int threads, IsSpent is_spent) {
    m_wanted = std::clamp(threads, 1, max_threads);
    while (std::ssize(m_threads) < m_wanted) {
        const auto index = static_cast<int>(m_threads.size());
        m_threads.push_back(m_path.make_thread(*m_shared, index));
        m_helpers.emplace_back(&Team::serve, this, index, m_round);
    }
    m_shared->is_spent = std::move(is_spent);
    m_shared->table.begin_search();
    m_nodes_before += nodes();
}

std::optional<Score> Team::search(const Board& board, Reach reach, Score alpha, Score beta) {
    // Below these sizes a search is over before a helper has woken.
    return run([&](SearchThread& thread) { return thread.search(board, reach, alpha, beta); },
               reach.depth >= 8);
}

std::optional<int> Team::test(const Board& board, Certainty certainty, int threshold) {
    return run([&](SearchThread& thread) { return thread.test(board, certainty, threshold); },
               empties_of(board) >= 15);
}

std::uint64_t Team::nodes() const {
    std::uint64_t total = 0;
    for (const auto& thread : m_threads) {
        total += thread->nodes();
    }
    return total - m_nodes_before;
}

std::optional<int> Team::run(const Work& work, bool is_large) {
    m_shared->thread_count = is_large ? m_wanted : 1;
    for (int index = 0; index < m_shared->thread_count; ++index) {
        m_shared->trails[index].return_to.store(0, std::memory_order_relaxed);
    }
    if (m_shared->thread_count == 1) {
        const int answer = work(*m_threads.front());
        return m_shared->trails[0].return_to == Trail::halt ? std::nullopt : std::optional(answer);
    }
    std::unique_lock lock(m_mutex);
    m_work = &work;
    m_answer.reset();
    ++m_round;
    m_changed.notify_all();
    take_part(0, lock);
    m_changed.wait(lock, [this] { return m_busy == 0; });
    return m_answer;
}

// The first thread to finish has the answer, and halts the rest.
void Team::take_part(int index, std::unique_lock<std::mutex>& lock) {
    const Work& work = *m_work;
    SearchThread& thread = *m_threads[index];
    ++m_busy;
    lock.unlock();
    const int answer = work(thread);
    lock.lock();
    if (m_shared->trails[index].return_to != Trail::halt) {
        m_answer = answer;
    }
    for (int other = 0; other < m_shared->thread_count; ++other) {
        m_shared->trails[other].return_to = Trail::halt;
    }
    m_work = nullptr;
    --m_busy;
    m_changed.notify_all();
}

void Team::serve(int index, std::uint64_t last_round) {
    std::unique_lock lock(m_mutex);
    while (true) {
        m_changed.wait(lock, [&] { return m_is_closing || m_round != last_round; });
        if (m_is_closing) {
            return;
        }
        last_round = m_round;
        if (m_work != nullptr && index < m_shared->thread_count) {
            take_part(index, lock);
        }
    }
}

} // namespace kansosen::othello
