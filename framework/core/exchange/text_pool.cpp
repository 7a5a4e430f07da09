#include "core/exchange/text_pool.hpp"

#include "core/base/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace kansosen {
namespace {

// Unicode does not see these as a letter and an accent, but people who type names do.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> plain_letters{
    {{"ø", "o"}, {"ł", "l"}, {"đ", "d"}, {"ı", "i"}, {"æ", "ae"}, {"œ", "oe"}}};

} // namespace

std::string folded(std::string_view text) {
    if (is_ascii(text) || !is_utf8(text)) {
        return ascii_lower(text);
    }
    const std::string plain = plain_text(text);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(plain.data()), std::ssize(plain), &bytes,
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                                       UTF8PROC_STRIPMARK));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, &std::free);
    std::string result = length < 0 ? plain : std::string(bytes, bytes + length);
    for (const auto& [letter, replacement] : plain_letters) {
        for (auto at = result.find(letter); at != std::string::npos; at = result.find(letter, at)) {
            result.replace(at, letter.size(), replacement);
        }
    }
    return result;
}

TextPool::Id TextPool::add(const std::string& text) {
    if (const auto found = m_ids.find(text); found != m_ids.end()) {
        return found->second;
    }
    const auto id = static_cast<Id>(m_texts.size());
    m_folded.push_back(folded(text));
    m_ids.emplace(m_texts.emplace_back(text), id);
    return id;
}

std::vector<bool> TextPool::containing(std::string_view word) const {
    std::vector<bool> hits(m_folded.size());
    for (std::size_t id = 0; id < hits.size(); ++id) {
        hits[id] = m_folded[id].find(word) != std::string::npos;
    }
    return hits;
}

} // namespace kansosen
