// Builds the openings/1 table of a C++ game.
#pragma once

#include "../openings.hpp"
#include "boundary.hpp"

namespace kansosen::detail {

class OpeningsTable {
public:
    explicit OpeningsTable(const std::vector<NamedOpening>& openings) {
        m_items.reserve(openings.size()); // So that none moves.
        for (const NamedOpening& opening : openings) {
            m_items.push_back({sizeof(ks_opening), opening.name, opening.moves, opening.start});
            m_pointers.push_back(&m_items.back());
        }
        m_table.opening_count = count_of(openings);
        m_table.openings = m_pointers.data();
    }
    OpeningsTable(const OpeningsTable&) = delete;
    OpeningsTable& operator=(const OpeningsTable&) = delete;
    ~OpeningsTable() = default;

    [[nodiscard]] const ks_openings_extension* table() const { return &m_table; }

private:
    std::vector<ks_opening> m_items;
    std::vector<const ks_opening*> m_pointers;
    ks_openings_extension m_table = make_sized<ks_openings_extension>();
};

} // namespace kansosen::detail
