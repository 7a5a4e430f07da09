#include "core/record/move_list.hpp"

#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

constexpr std::size_t max_move_list_bytes = 256 * 1024;
constexpr std::string_view move_separators = " \t\r\n\f\v,;-";

struct WrittenMove {
    Move move;
    std::size_t length;
};

// The legal move whose text is the longest start of `text`, which is in lower case.
std::optional<WrittenMove> move_at_start(const Position& position, std::string_view text) {
    std::optional<WrittenMove> best;
    for (const Move move : position.legal_moves()) {
        const std::string written = ascii_lower(position.move_text(move));
        if (text.starts_with(written) && written.size() > (best ? best->length : 0)) {
            best = {move, written.size()};
        }
    }
    return best;
}

// The length of a leading "12." or "12...", or 0.
std::size_t move_number_length(std::string_view text) {
    const auto digits = text.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos || text[digits] != '.') {
        return 0;
    }
    return std::min(text.find_first_not_of('.', digits), text.size());
}

// What to quote as the bad move. In a run of moves without spaces, it is as long as its neighbour.
std::string_view offending_word(const LineOfPlay& line, std::string_view rest) {
    const std::string_view word = rest.substr(0, rest.find_first_of(move_separators));
    const auto is_real = [](const PlayedMove& played) { return !played.is_pass; };
    const auto last = std::find_if(line.moves().rbegin(), line.moves().rend(), is_real);
    const std::size_t usual = last != line.moves().rend() ? last->text.size() : word.size();
    return word.size() > 2 * usual ? word.substr(0, usual) : word;
}

} // namespace

void play_written_moves(LineOfPlay& line, std::string_view moves) {
    if (moves.size() > max_move_list_bytes) {
        throw InvalidInput("A move list has at most {1} KB", max_move_list_bytes / 1024);
    }
    const std::string text = ascii_lower(plain_text(moves));
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::size_t number = move_number_length(rest); number > 0) {
            rest.remove_prefix(number);
        } else if (const auto written = move_at_start(line.current(), rest)) {
            line.play(written->move);
            rest.remove_prefix(written->length);
        } else if (move_separators.find(rest.front()) != std::string_view::npos) {
            rest.remove_prefix(1);
        } else if (const auto pass = forced_pass(line.current())) {
            line.play(*pass);
        } else {
            const std::string_view word = offending_word(line, rest);
            line.play(word);
            rest.remove_prefix(word.size());
        }
    }
}

MoveListFormat::MoveListFormat(Game game)
    : m_game(std::move(game)), m_standard_start(m_game.standard_start()) {}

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
    play_written_moves(line, text.substr(separator + semicolon.size()));
    return line;
}

LineOfPlay MoveListFormat::read_without_separator(std::string_view text) const {
    try {
        return {m_game, m_game.parse(text)};
    } catch (const Error& failure) {
        if (m_standard_start) {
            LineOfPlay line(m_game, *m_standard_start);
            play_written_moves(line, text);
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
