// Reads the usual parts of a position's text. Each function throws InvalidInput with the cause.
#pragma once

#include "error.hpp"

#include <array>

namespace kansosen {

// Exactly `Count` words, which point into `text`: auto [board, side] = parse_words<2>(text).
template <std::size_t Count>
std::array<std::string_view, Count> parse_words(std::string_view text) {
    const std::vector<std::string_view> found = split_words(text);
    if (found.size() != Count) {
        throw InvalidInput("Expected {1} parts with spaces between them, not {2}", Count,
                           found.size());
    }
    std::array<std::string_view, Count> words;
    std::copy(found.begin(), found.end(), words.begin());
    return words;
}

// Exactly `count` characters, each one of the ASCII `symbols`: parse_symbols(board, 9, "XO-").
inline std::string parse_symbols(std::string_view word, std::size_t count,
                                 std::string_view symbols) {
    if (const auto wrong = word.find_first_not_of(symbols); wrong != std::string_view::npos) {
        throw InvalidInput("Character {1} is not one of \"{2}\"", wrong + 1, symbols);
    }
    if (word.size() != count) {
        throw InvalidInput("Expected {1} of \"{2}\", not {3}", count, symbols, word.size());
    }
    return std::string(word);
}

} // namespace kansosen
