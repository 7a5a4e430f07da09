// Gathers some thousands of games and writes them as a segment, so that memory stays bounded.
#pragma once

#include "core/archive/segment_layout.hpp"
#include "core/record/record.hpp"

#include <unordered_map>

namespace kansosen {

class SegmentBuilder {
public:
    // Only while it is not full. `texts` are position_texts(line). Filters go by `details`.
    void add(const LineOfPlay& line, const std::vector<std::string>& texts, const Record& record,
             const GameDetails& details, ArchiveKey identity);

    [[nodiscard]] bool is_empty() const { return m_facts.empty(); }
    [[nodiscard]] bool is_full() const;

    // Gives the segment's bytes, and starts again.
    std::string finish();

private:
    // Texts that are known by their line in a block. The first is empty.
    struct Lines {
        std::string block{};
        std::unordered_map<std::string, std::uint16_t> numbers{{"", 0}};

        std::uint16_t number_of(const std::string& text);
    };

    struct Visit {
        ArchiveKey key;
        std::uint16_t game;
        std::uint16_t move;
    };

    void pack_records();

    std::vector<ArchivedFacts> m_facts;
    std::vector<Visit> m_visits;
    Lines m_names;
    Lines m_moves;
    std::string m_records; // Those that are not packed yet.
    std::vector<std::string> m_packed;
    std::size_t m_packed_bytes = 0;
};

} // namespace kansosen
