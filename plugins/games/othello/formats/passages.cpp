#include "passages.hpp"

#include "board_strings.hpp"
#include "details.hpp"

namespace kansosen::othello {
namespace {

// OBF lists alternatives after the position: "G8:+18; H1:+12;".
bool starts_with_scored_move(std::string_view text) {
    Cursor cursor(text);
    cursor.take_while([](char next) { return next == ';' || is_blank(next); });
    const bool has_move = move_named(cursor.take(2)).has_value();
    cursor.skip_space();
    return has_move && cursor.peek() == ':';
}

// Dashes and "PS" beside prose are punctuation.
void drop_stray_passes(Passage& passage) {
    const auto is_stray = [](const Token& token) {
        return token.kind == Token::Kind::move && token.value == pass_move &&
               (token.text.starts_with('-') || same_word(token.text, "ps"));
    };
    std::vector<Token>& moves = passage.moves;
    while (passage.has_words_after && !moves.empty() && is_stray(moves.back())) {
        moves.pop_back();
    }
    if (passage.words_before > 0) {
        moves.erase(moves.begin(), std::ranges::find_if_not(moves, is_stray));
    }
}

} // namespace

bool Passage::is_one_word() const {
    return std::ranges::count(moves, true, &Token::starts_word) <= 1;
}

std::size_t Passage::square_count() const {
    std::size_t squares = 0;
    for (const Token& token : moves) {
        squares += token.kind == Token::Kind::mistake ? token.value
                   : token.value != pass_move         ? 1
                                                      : 0;
    }
    return squares;
}

std::size_t Passage::legal_count(GameLine line) const {
    const auto illegal = std::ranges::find_if(moves, [&](const Token& token) {
        return token.kind != Token::Kind::move || !line.try_play(token.value);
    });
    return static_cast<std::size_t>(illegal - moves.begin());
}

const Passage* PassageScanner::peek() {
    while (m_found.empty() && !m_lines.at_end()) {
        scan_line();
    }
    return m_found.empty() ? nullptr : &m_found.front();
}

std::optional<Passage> PassageScanner::take() {
    if (peek() == nullptr) {
        return std::nullopt;
    }
    std::optional<Passage> first = std::move(m_found.front());
    m_found.pop_front();
    return first;
}

void PassageScanner::scan_line() {
    m_lines.take_while(is_gap);
    // A '#' before a number counts games.
    const char first = m_lines.peek();
    if (first == '\n' || first == '%' || (first == '#' && !is_digit(m_lines.peek(1)))) {
        m_follows_empty_line = true;
        m_lines.take_line();
        return;
    }
    Passage board{.line_number = m_lines.line_number()};
    try {
        board.board = take_board_string(m_lines);
    } catch (const InvalidInput& failure) {
        board.board_error = failure.cause();
        m_found.push_back(std::move(board));
        return;
    }
    const std::size_t line_number = m_lines.line_number();
    const std::string_view line = m_lines.take_line();
    if (line.size() > longest_line) {
        board.board_error = Text("A line may have up to {1} MB", longest_line >> 20U);
    }
    if (board.is_board()) {
        board.ends_at_semicolon = line.find(';') != std::string_view::npos;
        m_found.push_back(board);
    }
    if (!board.board_error && !(board.board && starts_with_scored_move(line))) {
        scan_moves(line, line_number);
    }
    m_follows_empty_line = false;
}

void PassageScanner::scan_moves(std::string_view line, std::size_t line_number) {
    const std::size_t first_colon = line.find(':');
    Passage passage;
    const auto close = [&](bool has_words_after) {
        passage.line_number = line_number;
        passage.follows_empty_line = m_follows_empty_line;
        passage.has_words_after = has_words_after;
        drop_stray_passes(passage);
        if (!passage.moves.empty() || (passage.result && !passage.is_among_prose())) {
            m_found.push_back(passage);
            passage.words_before = 0;
        }
        passage = {.words_before = passage.words_before};
    };
    for (const Token& token : tokens_of(line, m_opens_links)) {
        if (token.kind == Token::Kind::prose) {
            close(true);
            ++passage.words_before;
            passage.word_before = token.text;
            passage.has_label = first_colon != std::string_view::npos;
        } else if (token.kind == Token::Kind::number) {
            passage.first_number = passage.moves.empty() ? token.value : passage.first_number;
        } else if (token.kind == Token::Kind::score) {
            // Other pairs of numbers are times, dates or the discs so far.
            const std::optional<StatedResult> result = result_in_discs(token.text);
            passage.result = result && margin_of(*result) ? result : passage.result;
        } else {
            passage.moves.push_back(token);
            passage.result.reset();
        }
    }
    close(false);
}

} // namespace kansosen::othello
