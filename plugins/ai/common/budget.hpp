// How much work a general search may do, and the meter that holds it to that.
#pragma once

#include <kansosen/sdk/strategy.hpp>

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

struct Budgets {
    std::array<Budget, level_names.size()> by_level;
    Budget analysis; // For a request with neither a level nor a limit.

    [[nodiscard]] std::vector<Level> levels() const {
        std::vector<Level> result;
        for (std::size_t index = 0; index < by_level.size(); ++index) {
            result.push_back({.name = level_names[index], .time_cap_ms = by_level[index].time_ms});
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
            m_is_stopped = m_is_stopped || m_host.should_stop();
            m_is_late = Clock::now() >= m_deadline;
        }
    }

    void count_node() { ++m_nodes; }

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
    std::uint64_t m_nodes_allowed;
    Clock::time_point m_deadline;
    std::uint64_t m_nodes = 0;
    std::uint32_t m_steps_to_poll = steps_between_polls;
    bool m_is_stopped = false;
    bool m_is_late = false;
};

} // namespace kansosen::ai
