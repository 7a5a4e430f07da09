#include "core/record/move_list.hpp"

#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

// The starts that an option offers, and that have every first move of this one and more.
std::vector<Position> larger_starts(const Game& game, const Position& usual) {
    const std::vector<Move> moves = usual.legal_moves();
    std::vector<Position> starts;
    for (const ks_option* option : game.options()) {
        for (const ks_choice& choice : std::span(option->choices, option->choice_count)) {
            Position start = game.set_up({{option->key, choice.value}}, 0);
            const auto is_there = [&](Move move) {
                return find_move(start, usual.move_text(move)).has_value();
            };
            if ((option->flags & KS_OPTION_CHANGES_GAME) != 0 &&
                start.legal_moves().size() > moves.size() && std::ranges::all_of(moves, is_there)) {
                starts.push_back(std::move(start));
            }
        }
    }
    return starts;
}

// Moves that do not fit the usual board may be those of a larger one.
LineOfPlay play_where_it_fits(const Game& game, const Position& usual, std::string_view text,
                              WrittenWords words) {
    const auto play_from = [&](const Position& start) {
        LineOfPlay line(game, start);
        play_written_moves(line, text, words);
        return line;
    };
    try {
        return play_from(usual);
    } catch (const InvalidInput&) {
        for (const Position& start : larger_starts(game, usual)) {
            try {
                return play_from(start);
            } catch (const InvalidInput&) {
                continue;
            }
        }
        throw;
    }
}

} // namespace

MoveListFormat::MoveListFormat(Game game, WrittenWords words)
    : m_game(std::move(game)), m_words(words), m_standard_start(m_game.standard_start()) {}

LineOfPlay MoveListFormat::read(std::string_view text) const {
    // The position goes to the game as it is, so plain_text() cannot be applied to the whole.
    const std::string_view semicolon = text.find(';') != std::string_view::npos ? ";" : "；";
    const auto separator = text.find(semicolon);
    if (separator == std::string_view::npos) {
        return read_without_separator(text);
    }
    const std::string_view position = trimmed(text.substr(0, separator));
    LineOfPlay line(m_game, position.empty() && m_standard_start ? *m_standard_start
                                                                 : m_game.parse(position));
    play_written_moves(line, text.substr(separator + semicolon.size()), m_words);
    return line;
}

LineOfPlay MoveListFormat::read_without_separator(std::string_view text) const {
    try {
        return {m_game, m_game.parse(text)};
    } catch (const Error& failure) {
        if (m_standard_start) {
            LineOfPlay line = play_where_it_fits(m_game, *m_standard_start, text, m_words);
            // Separators alone, such as a board of dashes that was cut short, are not a game.
            if (line.length() > 0 || trimmed(text).empty()) {
                return line;
            }
        }
        throw InvalidInput("{1}. Write a game of {2} as POSITION ; MOVES", failure.cause(),
                           m_game.name());
    }
}

std::string MoveListFormat::write(const LineOfPlay& line) const {
    const std::string start = line.start().text();
    std::vector<std::string> words = line.move_texts();
    if (!m_standard_start || m_standard_start->text() != start || words.empty()) {
        words.insert(words.begin(), start + " ;");
    }
    return join(words, " ");
}

} // namespace kansosen
