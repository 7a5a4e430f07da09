// Holds the searches to the request's budget, and to their share of it.
#pragma once

#include "common/budget.hpp"

namespace kansosen::kalah {

// Thrown through a search that has used up the budget or its share.
struct OutOfWork : std::exception {};

// Thrown through everything once the host wants no answer.
struct Stopped : std::exception {};

class Work {
public:
    Work(const ai::Budget& budget, const SearchHost& host) : m_meter(budget, host) {}

    // A node is a move that a search generates.
    void count_node() { m_meter.count_node(); }
    [[nodiscard]] std::uint64_t nodes() const { return m_meter.nodes(); }
    [[nodiscard]] bool is_spent() const { return m_meter.is_spent(); }

    void allow(std::uint64_t more_nodes) { m_share_ends = nodes() + more_nodes; }

    // For work outside the budget.
    void heed_host() {
        m_meter.step();
        if (m_meter.is_stopped()) [[unlikely]] {
            throw Stopped();
        }
    }

    void check() {
        heed_host();
        if (is_spent() || nodes() >= m_share_ends) [[unlikely]] {
            throw OutOfWork();
        }
    }

private:
    ai::Meter m_meter;
    std::uint64_t m_share_ends = UINT64_MAX;
};

} // namespace kansosen::kalah
