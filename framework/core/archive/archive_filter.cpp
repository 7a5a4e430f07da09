#include "core/archive/archive_filter.hpp"

#include "core/base/unicode.hpp"
#include "core/exchange/text_pool.hpp"

namespace kansosen {

GameSieve::GameSieve(ArchiveFilter filter, const std::vector<Segment*>& segments)
    : m_filter(std::move(filter)) {
    m_filter.player = folded(trimmed(m_filter.player));
    for (const std::string_view word : split_words(m_filter.player)) {
        m_words.emplace_back(word);
    }
    m_is_whole_name = !m_words.empty() && std::ranges::any_of(segments, [this](Segment* segment) {
        return std::ranges::count(segment->index().names, m_filter.player) != 0;
    });
}

void GameSieve::turn_to(const SegmentIndex& index) {
    m_is_wanted.clear();
    for (const std::string& name : index.names) {
        const auto is_in_name = [&](const std::string& word) {
            return name.find(word) != std::string::npos;
        };
        m_is_wanted.push_back(m_is_whole_name ? name == m_filter.player
                                              : std::ranges::all_of(m_words, is_in_name));
    }
}

bool GameSieve::passes(const ArchivedFacts& facts) const {
    const bool is_in_time =
        facts.year >= m_filter.first_year &&
        (m_filter.last_year == 0 || (facts.year != 0 && facts.year <= m_filter.last_year));
    return is_in_time && ((m_filter.seat != 1 && m_is_wanted[facts.names[0]]) ||
                          (m_filter.seat != 0 && m_is_wanted[facts.names[1]]));
}

} // namespace kansosen
