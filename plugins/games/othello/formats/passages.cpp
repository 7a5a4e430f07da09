#include "passages.hpp"

#include "board_strings.hpp"
#include "details.hpp"
#include "diagrams.hpp"
#include "linked_game.hpp"
#include "reading/links.hpp"
#include "reading/noted_games.hpp"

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

// "White won", "Black resigned" or "白の勝ち".
std::optional<StatedResult> result_in_words(std::string_view first, std::string_view second) {
    const bool is_black = same_word(first, "black") || first.starts_with("黒");
    if (!is_black && !same_word(first, "white") && !first.starts_with("白")) {
        return std::nullopt;
    }
    const Seat named = is_black ? black : white;
    if (is_one_of(second, std::array{"won", "wins"}) ||
        first.find("勝") != std::string_view::npos) {
        return StatedResult{.winner = named};
    }
    if (is_one_of(second, std::array{"resigned", "resigns"}) || first.ends_with("投了")) {
        return StatedResult{.winner = other(named), .is_resignation = true};
    }
    return std::nullopt;
}

// Other pairs of numbers than "1-0" and the 64 discs are times, dates or the discs so far. Black's
// discs come first, unless words name the winner.
std::optional<StatedResult> result_after_moves(const std::vector<Token>& tokens) {
    std::optional<StatedResult> score;
    std::optional<StatedResult> said;
    std::string_view next_word;
    for (auto token = tokens.rbegin(); token != tokens.rend() && token->kind != Token::Kind::move;
         next_word = token++->text) {
        if (token->kind == Token::Kind::number && token->value > 0 && token->value < 10 &&
            !next_word.empty()) {
            return std::nullopt; // "Game 2: White won".
        }
        const std::optional<StatedResult> discs = result_in_discs(token->text);
        score = score ? score : discs && margin_of(*discs) ? discs : result_in_points(token->text);
        said = said ? said : result_in_words(token->text, next_word);
    }
    if (said && score && score->scores && score->winner != nobody) {
        const std::array discs = *score->scores;
        said->scores = score->winner == said->winner ? discs : std::array{discs[1], discs[0]};
    }
    return said ? said : score;
}

bool starts_board_string(Cursor lines) {
    try {
        return take_board_string(lines).has_value();
    } catch (const InvalidInput&) {
        return false;
    }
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
    if (scan_diagram()) {
        return;
    }
    m_lines.take_while(is_gap);
    // A '#' before a number counts games, and one before a word is a hashtag.
    const char first = m_lines.peek();
    const bool is_comment = first == '%' || (first == '#' && !is_alphanumeric(m_lines.peek(1)));
    if (first == '\n' || is_comment ||
        (first == '#' && square_named(m_lines.rest().substr(1, 2)))) {
        m_follows_empty_line = true;
        m_lines.take_line();
        return;
    }
    Passage board{.line_number = m_lines.line_number()};
    const std::string_view start = m_lines.rest();
    try {
        board.board = take_board_string(m_lines);
    } catch (const InvalidInput& failure) {
        board.board_error = failure.cause();
    }
    board.text = start.substr(0, start.size() - m_lines.rest().size());
    if (board.board_error) {
        m_found.push_back(std::move(board));
        return;
    }
    const std::size_t line_number = m_lines.line_number();
    const std::string_view line = m_lines.take_line();
    if (line.size() > longest_line) {
        board.board_error = Text("A line may have up to {1} MB", longest_line >> 20U);
    }
    const bool has_moves = !board.board_error && !(board.board && starts_with_scored_move(line));
    if (board.is_board()) {
        board.ends_at_semicolon = line.find(';') != std::string_view::npos;
        board.text = has_moves ? board.text : start.substr(0, board.text.size() + line.size());
        m_found.push_back(board);
    }
    if (has_moves) {
        scan_moves(line, line_number);
        scan_links(line, line_number);
    }
    m_last_line = line;
    m_follows_empty_line = m_follows_empty_line && m_found.empty(); // A heading changes nothing.
}

bool PassageScanner::scan_diagram() {
    if (m_lines.peek() == '\n' || square_named(m_lines.rest().substr(0, 2))) {
        return false;
    }
    const Cursor start = m_lines;
    Passage drawn{.line_number = start.line_number()};
    if (const std::optional<DrawnPosition> position = take_drawn_position(m_lines, m_last_line)) {
        if (position->turn) {
            drawn.board = Diagram::parse(position->squares + (position->turn == black ? 'X' : 'O'));
        } else if (starts_board_string(start)) {
            m_lines = start;
            return false;
        } else {
            drawn.board_error =
                Text("The side to move is missing. Add a line such as \"Black to move\"");
        }
    } else {
        FileGame game{.line_number = start.line_number()};
        attempt(game, [&] {
            GameLine line;
            for (const int square : take_numbered_diagram(m_lines).value_or(std::vector<int>())) {
                line.play(square);
            }
            line.copy_to(game);
        });
        if (!game.error && game.moves.empty()) {
            return false;
        }
        drawn.game = std::move(game);
    }
    drawn.text = start.rest().substr(0, start.rest().size() - m_lines.rest().size());
    m_found.push_back(std::move(drawn));
    m_last_line = {};
    m_follows_empty_line = false;
    return true;
}

void PassageScanner::scan_links(std::string_view line, std::size_t line_number) {
    for (const std::string_view link : links_in(line)) {
        if (std::optional<FileGame> game = game_in_link(link)) {
            game->line_number = line_number;
            m_found.push_back({.line_number = line_number, .text = link, .game = std::move(game)});
        }
    }
}

void PassageScanner::scan_moves(std::string_view line, std::size_t line_number) {
    const std::size_t first_colon = line.find(':');
    Passage passage;
    const auto close = [&](bool has_words_after) {
        passage.line_number = line_number;
        passage.follows_empty_line = m_follows_empty_line;
        passage.has_words_after = has_words_after;
        drop_stray_passes(passage);
        if (!passage.moves.empty()) {
            m_found.push_back(passage);
            passage.words_before = 0;
        }
        passage = {.words_before = passage.words_before};
    };
    const std::vector<Token> tokens = tokens_of(line);
    for (const Token& token : tokens) {
        if (token.kind == Token::Kind::prose) {
            close(true);
            ++passage.words_before;
            passage.word_before = token.text;
            passage.has_label = first_colon != std::string_view::npos;
        } else if (token.kind == Token::Kind::number) {
            passage.first_number = passage.moves.empty() ? token.value : passage.first_number;
        } else if (token.kind != Token::Kind::score) {
            passage.moves.push_back(token);
        }
    }
    close(false);
    // A line without moves may be the next game's heading, unless it says little else.
    constexpr std::size_t longest_result = 4;
    if (const std::optional<StatedResult> result = result_after_moves(tokens);
        result && (!m_found.empty() || tokens.size() <= longest_result)) {
        m_found.push_back({.line_number = line_number,
                           .result = result,
                           .follows_empty_line = m_follows_empty_line && m_found.empty()});
    }
}

} // namespace kansosen::othello
