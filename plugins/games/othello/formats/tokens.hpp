// Splits a line that a person wrote into moves and everything else.
#pragma once

#include <string_view>
#include <vector>

namespace kansosen::othello {

struct Token {
    enum class Kind {
        move,    // `value` is a square or a pass.
        mistake, // Was meant to be a move: "i9".
        number,  // `value` is the number.
        score,   // "40-24".
        prose
    };

    Kind kind = Kind::prose;
    int value = 0;
    std::string_view text{};
    bool starts_word = true;
    bool is_labelled = false;   // A colour or a word such as "move" came before it.
    std::string_view comment{}; // Of a move: what is within the first braces after it.
};

// A link is prose. A remark in brackets after a move is no token.
std::vector<Token> tokens_of(std::string_view line);

} // namespace kansosen::othello
