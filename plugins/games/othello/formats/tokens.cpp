#include "tokens.hpp"

#include "details.hpp"
#include "game_line.hpp"
#include "reading/cursor.hpp"
#include "reading/links.hpp"

#include <array>

namespace kansosen::othello {
namespace {

using TokenKind = Token::Kind;

// By UTF-8's first byte. Latin, Greek and Cyrillic letters are parts of words.
bool is_foreign_letter(unsigned char first) {
    return first >= 0xC3 && first < 0xE2;
}

// Japanese and its neighbours put no spaces between words. Their punctuation is left out.
bool starts_with_ideograph(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.empty() ? 0 : text.front());
    return first >= 0xE3 && first <= 0xED && !text.starts_with("\xE3\x80") &&
           !text.starts_with("・");
}

std::size_t word_length(std::string_view text) {
    std::size_t length = 0;
    while (length < text.size()) {
        const char symbol = text[length];
        if (!is_letter(symbol) && !is_digit(symbol) && !is_foreign_letter(symbol) &&
            std::string_view(".-_@").find(symbol) == std::string_view::npos) {
            break;
        }
        length += detail::first_character(text.substr(length)).size();
    }
    return length;
}

bool resembles_square(std::string_view word) {
    return word.size() >= 2 && word.size() <= 3 && is_letter(word[0]) &&
           std::ranges::all_of(word.substr(1), is_digit);
}

bool has_squares_in_a_row(std::string_view word, std::size_t wanted) {
    for (std::size_t start = 0; start + 2 * wanted <= word.size(); ++start) {
        std::size_t found = 0;
        while (found < wanted && square_named(word.substr(start + 2 * found, 2))) {
            ++found;
        }
        if (found == wanted) {
            return true;
        }
    }
    return false;
}

// A move or a move's number.
std::optional<Token> take_token(Cursor& cursor) {
    const std::string_view rest = cursor.rest();
    if (is_digit(cursor.peek())) {
        const std::string_view digits = cursor.take_while(is_digit);
        const int number = digits.size() <= 3 ? static_cast<int>(parse_integer(digits, 0, 999)) : 0;
        return Token{TokenKind::number, number, digits};
    }
    if (rest.starts_with("--")) {
        return Token{TokenKind::move, pass_move,
                     cursor.take_while([](char next) { return next == '-'; })};
    }
    const std::size_t length = same_word(rest.substr(0, 4), "pass") ? 4 : 2;
    const std::optional<int> move = move_named(rest.substr(0, length));
    Cursor after(rest.substr(std::min(length, rest.size())));
    // Digits after a square are the next move's number only if a dot follows: "a10" is no square.
    if (!move || (!after.take_while(is_digit).empty() && after.peek() != '.')) {
        return std::nullopt;
    }
    return Token{TokenKind::move, *move, cursor.take(length)};
}

void add_word(std::string_view word, std::vector<Token>& tokens) {
    const std::string_view bare = word.substr(0, word.find_last_not_of('.') + 1);
    if (result_in_discs(bare)) {
        return tokens.push_back({TokenKind::score, 0, bare});
    }
    const std::size_t first = tokens.size();
    std::size_t squares = 0;
    Cursor cursor(word);
    while (!cursor.at_end()) {
        if (!cursor.rest().starts_with("--") && (cursor.skip("-") || cursor.skip("."))) {
            continue;
        }
        std::optional<Token> token = take_token(cursor);
        if (!token) {
            break;
        }
        token->starts_word = tokens.size() == first;
        squares += token->kind == TokenKind::move && token->value != pass_move ? 1 : 0;
        tokens.push_back(*token);
    }
    if (cursor.at_end()) {
        return;
    }
    const std::string_view junk = cursor.rest();
    const bool is_short = junk.size() == 1 && squares > 0;
    if (word.find_first_of("@_") != std::string_view::npos ||
        !(squares >= 2 || is_short || resembles_square(junk) || has_squares_in_a_row(word, 3))) {
        tokens.resize(first);
        return tokens.push_back({TokenKind::prose, 0, word});
    }
    const bool is_placed =
        junk.size() > 3 && is_letter(junk[0]) && is_digit(junk[1]) && !is_digit(junk[2]);
    // `value` tells how many moves the rest of the word might hold.
    tokens.push_back({TokenKind::mistake,
                      static_cast<int>(std::min<std::size_t>(junk.size() / 2, 64)),
                      is_placed ? junk.substr(0, 2) : junk, tokens.size() == first});
}

void add_ideographs(Cursor& cursor, std::vector<Token>& tokens) {
    std::size_t length = 0;
    while (length < cursor.rest().size() && starts_with_ideograph(cursor.rest().substr(length))) {
        length += 3;
    }
    const std::string_view word = cursor.take(length);
    tokens.push_back(word == "パス" ? Token{TokenKind::move, pass_move, word}
                                    : Token{TokenKind::prose, 0, word});
}

// Takes out the words that only introduce a move, as in "Black: d3", "Move 4 c5" and "3手目 c3".
void drop_labels(std::vector<Token>& tokens) {
    constexpr std::array labels{"black", "white", "b",  "w",    "move",   "turn",
                                "plays", "黒",    "白", "黒番", "白番",   "先手",
                                "後手",  "第",    "手", "手目", "手目黒", "手目白"};
    Token* next_move = nullptr;
    for (std::size_t i = tokens.size(); i > 0; --i) {
        Token& token = tokens[i - 1];
        if (token.kind == TokenKind::move || token.kind == TokenKind::mistake) {
            next_move = &token;
        } else if (next_move != nullptr && is_one_of(token.text, labels)) {
            next_move->is_labelled = true;
            token.text = {};
        } else if (token.kind != TokenKind::number) {
            next_move = nullptr;
        }
    }
    std::erase_if(tokens, [](const Token& token) { return token.text.empty(); });
}

// "d3 c5/f6", unless slashes stand between the first moves too.
bool starts_alternative(std::string_view line, std::string_view rest) {
    constexpr std::size_t first_pair = 8; // "12. f5/".
    return line.substr(0, first_pair).find('/') == std::string_view::npos &&
           square_named(rest.substr(1, 2));
}

// "f5 d6 c".
void mark_half_move(std::vector<Token>& tokens) {
    if (tokens.size() > 1 && tokens[tokens.size() - 2].kind == TokenKind::move &&
        square_named(std::string(tokens.back().text) + "1")) {
        tokens.back().kind = TokenKind::mistake;
    }
}

void take_remark(Cursor& cursor, Token& move) {
    const std::string_view rest = cursor.rest();
    const char open = cursor.peek();
    const char close = open == '(' ? ')' : open == '[' ? ']' : '}';
    int depth = 0;
    do {
        depth += cursor.peek() == open ? 1 : cursor.peek() == close ? -1 : 0;
        cursor.take(1);
    } while (depth > 0 && !cursor.at_end());
    if (open == '{' && depth == 0 && move.comment.empty() && !rest.starts_with("{pass}")) {
        move.comment = rest.substr(1, rest.size() - cursor.rest().size() - 2);
    }
}

} // namespace

std::vector<Token> tokens_of(std::string_view line) {
    // A game has some 60 moves. More on one line are many games, or no game.
    constexpr std::size_t longest_word = 4096;
    std::vector<Token> tokens;
    for (Cursor cursor(line); !cursor.at_end();) {
        const std::string_view rest = cursor.rest();
        const std::string_view word = rest.substr(0, word_length(rest));
        const bool follows_move = !tokens.empty() && tokens.back().kind == TokenKind::move;
        if (const std::size_t link = word.empty() ? 0 : link_length(rest); link > 0) {
            tokens.push_back({TokenKind::prose, 0, cursor.take(link)});
        } else if (!word.empty()) {
            add_word(cursor.take(word.size()).substr(0, longest_word), tokens);
        } else if (starts_with_ideograph(rest)) {
            add_ideographs(cursor, tokens);
        } else if (follows_move && (rest[0] == '(' || rest[0] == '[' || rest[0] == '{')) {
            take_remark(cursor, tokens.back());
        } else if (follows_move && rest[0] == '/' && starts_alternative(line, rest)) {
            cursor.take(1 + word_length(rest.substr(1)));
        } else {
            // What comes before a colon is a label, even if it looks like a square.
            if (rest[0] == ':' && follows_move && tokens.back().starts_word &&
                (tokens.size() == 1 || tokens[tokens.size() - 2].kind == TokenKind::prose)) {
                tokens.back().kind = TokenKind::prose;
            }
            cursor.take(detail::first_character(rest).size());
        }
    }
    drop_labels(tokens);
    mark_half_move(tokens);
    return tokens;
}

} // namespace kansosen::othello
