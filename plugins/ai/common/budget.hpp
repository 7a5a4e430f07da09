// How much work a general search may do, and the meter that holds it to that.
#pragma once

#include <kansosen/sdk/strategy.hpp>

#include <atomic>
#include <chrono>

namespace kansosen::ai {

// 0 means no limit.
struct Budget {
    std::uint32_t depth = 0;
    std::uint64_t nodes = 0;
    std::uint32_t time_ms = 0;
};

inline constexpr std::array level_names{translatable("Beginner"),     translatable("Novice"),
                                        translatable("Intermediate"), translatable("Advanced"),
                                        translatable("Expert"),       translatable("Master")};
inline constexpr std::uint32_t middle_level = 3;

// Rough, and on the scale of the AI "general". docs/learning.md has the matches.
using LevelRatings = std::array<std::int32_t, level_names.size()>;

struct Budgets {
    std::array<Budget, level_names.size()> by_level;
    Budget analysis; // For a request with neither a level nor a limit.

    [[nodiscard]] std::vector<Level> levels(const LevelRatings& ratings) const {
        std::vector<Level> result;
        for (std::size_t index = 0; index < by_level.size(); ++index) {
            result.push_back({.name = level_names[index],
                              .time_cap_ms = by_level[index].time_ms,
                              .rating = ratings[index]});
        }
        return result;
    }

    [[nodiscard]] Budget for_request(const Request& request) const {
        if (request.level > by_level.size()) {
            throw InvalidInput("There is no level {1}", request.level);
        }
        if (request.exact) {
            return {.nodes = request.nodes, .time_ms = request.time_ms};
        }
        if (request.has_limit()) {
            return {.depth = request.depth, .nodes = request.nodes, .time_ms = request.time_ms};
        }
        return request.level == 0 ? analysis : by_level[request.level - 1];
    }
};

// Whether the request is for a move in play that needs no thought.
inline bool is_forced(const Request& request) {
    return request.moves.size() == 1 && request.goal == KS_GOAL_BEST_MOVE && request.level != 0 &&
           !request.exact && !request.has_limit();
}

class Meter {
public:
    Meter(const Budget& budget, const SearchHost& host)
        : m_host(host), m_nodes_allowed(budget.nodes != 0 ? budget.nodes : UINT64_MAX),
          m_deadline(budget.time_ms != 0 ? Clock::now() + std::chrono::milliseconds(budget.time_ms)
                                         : Clock::time_point::max()) {}

    // Call for every move that the search plays. Now and then it asks the clock and the host.
    void step() {
        if (--m_steps_to_poll == 0) [[unlikely]] {
            m_steps_to_poll = steps_between_polls;
            m_is_stopped = m_is_stopped || m_host.should_stop() ||
                           (m_is_called_off != nullptr && *m_is_called_off);
            m_is_late = Clock::now() >= m_deadline;
        }
    }

    void count_node() { ++m_nodes; }
    void count_nodes(std::uint64_t count) { m_nodes += count; }

    // For a part of the work: these shares of the nodes and of the time that are left. Its nodes
    // count here once the caller adds it.
    [[nodiscard]] Meter part(double of_nodes, double of_time) const {
        Meter result = *this;
        result.m_nodes = 0;
        if (m_nodes_allowed != UINT64_MAX) {
            result.m_nodes_allowed = static_cast<std::uint64_t>(
                std::min(static_cast<double>(nodes_left()) * of_nodes, 0x1p63));
        }
        if (m_deadline != Clock::time_point::max()) {
            const Clock::time_point now = Clock::now();
            result.m_deadline =
                now + std::chrono::duration_cast<Clock::duration>((m_deadline - now) * of_time);
        }
        return result;
    }

    // The same for at most so many nodes, in all the time that is left.
    [[nodiscard]] Meter at_most(std::uint64_t nodes) const {
        Meter result = part(1, 1);
        result.m_nodes_allowed = std::min(result.m_nodes_allowed, nodes);
        return result;
    }

    // Takes over the nodes of a part, and what it has heard from the host.
    void add(const Meter& part) {
        m_nodes += part.m_nodes;
        m_is_stopped = m_is_stopped || part.m_is_stopped;
        m_is_late = Clock::now() >= m_deadline;
    }

    // The search is to end once this is set. The flag must outlive the meter.
    void heed(const std::atomic<bool>& is_called_off) { m_is_called_off = &is_called_off; }

    [[nodiscard]] std::uint64_t nodes_left() const {
        return m_nodes_allowed - std::min(m_nodes, m_nodes_allowed);
    }

    [[nodiscard]] std::uint64_t nodes() const { return m_nodes; }

    // By the host, which then needs no answer.
    [[nodiscard]] bool is_stopped() const { return m_is_stopped; }

    // By the host or by the clock.
    [[nodiscard]] bool is_interrupted() const { return m_is_stopped || m_is_late; }

    [[nodiscard]] bool is_spent() const { return is_interrupted() || m_nodes >= m_nodes_allowed; }

private:
    using Clock = std::chrono::steady_clock;

    // Keeps to the ABI's 10 ms even in a game that takes 75 µs over a move.
    static constexpr std::uint32_t steps_between_polls = 128;

    const SearchHost& m_host;
    const std::atomic<bool>* m_is_called_off = nullptr;
    std::uint64_t m_nodes_allowed;
    Clock::time_point m_deadline;
    std::uint64_t m_nodes = 0;
    std::uint32_t m_steps_to_poll = steps_between_polls;
    bool m_is_stopped = false;
    bool m_is_late = false;
};

} // namespace kansosen::ai
