// Walking through a file's text.
#pragma once

#include <algorithm>
#include <bit>
#include <string>
#include <string_view>

namespace kansosen {

constexpr char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool is_letter(char symbol) {
    return lower_case(symbol) >= 'a' && lower_case(symbol) <= 'z';
}

constexpr bool is_digit(char symbol) {
    return symbol >= '0' && symbol <= '9';
}

constexpr bool is_blank(char symbol) {
    return symbol == ' ' || (symbol >= '\t' && symbol <= '\r');
}

constexpr bool is_alphanumeric(char symbol) {
    return is_letter(symbol) || is_digit(symbol);
}

// Within a line.
constexpr bool is_gap(char symbol) {
    return symbol == ' ' || symbol == '\t';
}

inline std::string lower_case(std::string_view text) {
    std::string result(text);
    std::ranges::transform(text, result.begin(), [](char letter) { return lower_case(letter); });
    return result;
}

// `word` is in lower case.
constexpr bool same_word(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, {}, [](char letter) { return lower_case(letter); });
}

template <class Words> constexpr bool is_one_of(std::string_view text, const Words& words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return same_word(text, word); });
}

constexpr std::string_view without_blanks(std::string_view text) {
    while (!text.empty() && is_blank(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_blank(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

// Short enough for a message, and cut between characters.
inline std::string quoted(std::string_view text, std::size_t length = 24) {
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80) {
        ++length;
    }
    return length < text.size() ? std::string(text.substr(0, length)) + "…" : std::string(text);
}

class Cursor {
public:
    explicit Cursor(std::string_view text, std::size_t line_number = 1)
        : m_rest(text), m_line_number(line_number) {}

    [[nodiscard]] std::string_view rest() const { return m_rest; }
    [[nodiscard]] std::size_t line_number() const { return m_line_number; }
    [[nodiscard]] bool at_end() const { return m_rest.empty(); }
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return ahead < m_rest.size() ? m_rest[ahead] : '\0';
    }

    // At most what is left.
    std::string_view take(std::size_t length) {
        const std::string_view taken = m_rest.substr(0, length);
        m_line_number += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    template <class Test> std::string_view take_while(Test test) {
        return take(
            static_cast<std::size_t>(std::ranges::find_if_not(m_rest, test) - m_rest.begin()));
    }

    // With all of its UTF-8 bytes.
    std::string_view take_character() {
        return take(static_cast<std::size_t>(
            std::max(std::countl_one(static_cast<unsigned char>(peek())), 1)));
    }

    // Leaves out the line's end, and goes past it.
    std::string_view take_line() {
        const std::string_view line = take(m_rest.find('\n'));
        take(1);
        return line;
    }

    // `word` is in lower case.
    bool skip(std::string_view word) {
        const bool is_there = same_word(m_rest.substr(0, word.size()), word);
        take(is_there ? word.size() : 0);
        return is_there;
    }

    // With the spaces of web pages and Japanese text, and the marks of files that were joined.
    void skip_space() {
        do {
            take_while(is_blank);
        } while (skip("\u00A0") || skip("\u3000") || skip("\uFEFF"));
    }

private:
    std::string_view m_rest;
    std::size_t m_line_number;
};

} // namespace kansosen
