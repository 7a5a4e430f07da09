// Texts that many games share, each kept once and known by a number.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

namespace kansosen {

// For searching: in lower case, without accents, and with plain digits and dashes.
std::string folded(std::string_view text);

class TextPool {
public:
    using Id = std::uint32_t;
    static constexpr Id empty = 0;

    TextPool() { add({}); }
    TextPool(const TextPool&) = delete;
    TextPool& operator=(const TextPool&) = delete;
    TextPool(TextPool&&) = default;
    TextPool& operator=(TextPool&&) = default;
    ~TextPool() = default;

    Id add(const std::string& text);

    [[nodiscard]] const std::string& text(Id id) const { return m_texts[id]; }
    [[nodiscard]] const std::string& folded_text(Id id) const { return m_folded[id]; }

    // For each id, whether its text has this folded word in it.
    [[nodiscard]] std::vector<bool> containing(std::string_view word) const;

private:
    std::deque<std::string> m_texts; // Never moved, so the keys can point into them.
    std::vector<std::string> m_folded;
    std::unordered_map<std::string_view, Id> m_ids;
};

} // namespace kansosen
