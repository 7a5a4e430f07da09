#include "core/record/written_moves.hpp"

#include "core/base/unicode.hpp"
#include "reading/file_details.hpp"

#include <kansosen/abi/extensions.h>

namespace kansosen {
namespace {

constexpr std::size_t max_move_list_bytes = std::size_t{256} * 1024;
constexpr std::string_view move_separators = " \t\r\n\f\v,;-.!?\"";

struct WrittenMove {
    Move move;
    std::size_t length;
};

// How much of `text` spells the move, or 0. A move from one square to another may have a sign
// between them: "c2-c3" and "c2xd3".
std::size_t spelt_length(std::string_view text, std::string_view move) {
    Cursor cursor(text);
    for (std::size_t at = 0; at < move.size(); ++at) {
        const char letter = lower_case(move[at]);
        if (at > 0 && is_digit(move[at - 1]) && is_letter(letter) && cursor.peek() != letter) {
            std::ignore =
                cursor.skip("-") || cursor.skip("x") || cursor.skip(":") || cursor.skip("×");
        }
        if (cursor.take(1) != std::string_view(&letter, 1)) {
            return 0;
        }
    }
    return text.size() - cursor.rest().size();
}

// A colour's name may start as a move does.
bool is_word(std::string_view text) {
    return text.size() > 2 && is_letter(text[0]) && is_letter(text[1]);
}

// What to quote as the bad move. In a run of moves without spaces, it is as long as its neighbour.
std::string_view offending_word(const LineOfPlay& line, std::string_view rest) {
    const std::string_view word = rest.substr(0, rest.find_first_of(move_separators));
    const auto is_real = [](const PlayedMove& played) { return !played.is_pass; };
    const auto last = std::find_if(line.moves().rbegin(), line.moves().rend(), is_real);
    const std::size_t usual = last != line.moves().rend() ? last->text.size() : word.size();
    return word.size() > 2 * usual && is_ascii(word) ? word.substr(0, usual) : word;
}

// One try at a list in lower case, in one notation, of which 0 is the game's own.
class SpeltMoves {
public:
    SpeltMoves(LineOfPlay& line, std::string_view text, std::size_t spelling)
        : m_line(line), m_cursor(text), m_spelling(spelling), m_word_start(line.length()) {}

    void play(WrittenWords words) {
        while (!m_cursor.at_end()) {
            const std::string_view rest = m_cursor.rest();
            const std::optional<WrittenMove> written = move_at_start();
            if (skip_number(written.has_value()) ||
                ((!written || is_word(rest)) && skip_colour())) {
                end_word();
            } else if (written) {
                m_word = m_line.length() == m_word_start ? rest : m_word;
                m_line.play(written->move);
                m_cursor.take(written->length);
                m_has_begun = true;
            } else if (move_separators.find(rest.front()) != std::string_view::npos) {
                end_word();
                m_cursor.take(1);
            } else if (const auto pass = forced_pass(m_line.current())) {
                m_line.play(*pass);
            } else {
                throw m_line.illegal(excerpt(offending_word(m_line, rest)));
            }
        }
        end_word();
        if (words == WrittenWords::may_be_remarks && m_runs > 0 &&
            m_singles > std::max(m_runs, 1)) {
            throw InvalidInput("\"{1}\" may be a remark or several moves. Remove it, or put spaces "
                               "between its moves",
                               excerpt(m_first_run));
        }
    }

private:
    // The legal move with the longest text that the rest starts with.
    [[nodiscard]] std::optional<WrittenMove> move_at_start() const {
        const Position& position = m_line.current();
        std::optional<WrittenMove> best;
        for (const Move move : position.legal_moves()) {
            const std::vector<std::string> texts = m_spelling == 0
                                                       ? std::vector{position.move_text(move)}
                                                       : other_move_texts(position, move);
            const std::size_t index = m_spelling == 0 ? 0 : m_spelling - 1;
            const std::size_t length =
                index < texts.size() ? spelt_length(m_cursor.rest(), texts[index]) : 0;
            if (length > (best ? best->length : 0)) {
                best = {move, length};
            }
        }
        return best;
    }

    // "12.", "12..." or "12)". Where moves are digits, a full stop may only end the sentence.
    bool skip_number(bool could_be_move) {
        Cursor ahead = m_cursor;
        const std::optional<std::int64_t> number = take_number(ahead, 4);
        if (!number || (ahead.take_while([](char next) { return next == '.'; }).empty() &&
                        !ahead.skip(")") && !ahead.skip("手目"))) {
            return false;
        }
        const bool is_next = m_number > 0 && *number >= m_number && *number <= m_number + 2;
        const bool is_first = !m_has_begun && !without_blanks(ahead.rest()).empty();
        if ((could_be_move || !m_has_begun) && !is_next && !is_first) {
            return false;
        }
        m_number = *number;
        m_has_begun = true;
        m_cursor = ahead;
        return true;
    }

    // "Red:" before a move of Red's.
    bool skip_colour() {
        const Seat seat = m_line.current().to_move();
        Cursor ahead = m_cursor;
        if (seat == nobody || !(ahead.skip(lower_case(m_line.game().table().seat_names[seat])) ||
                                ahead.skip(lower_case(m_line.game().seat_name(seat))))) {
            return false;
        }
        if (!ahead.skip(":") && !is_blank(ahead.peek())) {
            return false;
        }
        m_cursor = ahead;
        return true;
    }

    void end_word() {
        const auto moves = std::span(m_line.moves()).subspan(m_word_start);
        const std::string_view word = m_word.substr(0, m_word.size() - m_cursor.rest().size());
        if (turns_in(moves) == 1) {
            ++m_singles;
        } else if (!moves.empty() && word.size() == moves.size()) {
            m_first_run = m_runs++ == 0 ? word : m_first_run;
        }
        m_word_start = m_line.length();
    }

    LineOfPlay& m_line;
    Cursor m_cursor;
    std::size_t m_spelling;
    bool m_has_begun = false;
    std::int64_t m_number = 0; // The last move number.
    std::string_view m_word;   // From the current word's first move on.
    std::size_t m_word_start;  // As a ply.
    int m_singles = 0;         // Words that are one turn.
    int m_runs = 0;            // Words in which each character is a move, of both sides.
    std::string_view m_first_run;
};

} // namespace

std::vector<std::string> other_move_texts(const Position& position, Move move) {
    const auto* table =
        find_extension<ks_spellings_extension>(position.game(), KS_EXTENSION_SPELLINGS);
    if (table == nullptr) {
        return {};
    }
    const detail::TextBuffer text;
    const auto write = detail::read_sized(*table).other_move_texts;
    if (write == nullptr || write(position.handle(), move, text.sink()) != KS_OK) {
        throw GameFault(position.game(), "failed to write a move in its other notations");
    }
    const std::vector<std::string_view> words = split_words(text.text());
    return {words.begin(),
            words.begin() + std::min<std::ptrdiff_t>(std::ssize(words), KS_MAX_SPELLINGS)};
}

void play_written_moves(LineOfPlay& line, std::string_view moves, WrittenWords words) {
    if (moves.size() > max_move_list_bytes) {
        throw InvalidInput("A move list has at most {1} KB", max_move_list_bytes / 1024);
    }
    const std::string text = ascii_lower(plain_text(moves));
    const std::size_t start = line.length();
    const std::vector<Move> first_moves = line.current().legal_moves();
    const std::size_t others =
        first_moves.empty() ? 0 : other_move_texts(line.current(), first_moves.front()).size();
    // If no notation fits, the one that went furthest says why.
    std::exception_ptr failure;
    std::size_t furthest = 0;
    for (std::size_t spelling = 0; spelling <= others; ++spelling) {
        try {
            return SpeltMoves(line, text, spelling).play(words);
        } catch (const InvalidInput&) {
            if (!failure || line.length() > furthest) {
                failure = std::current_exception();
                furthest = line.length();
            }
            line.truncate(start);
        }
    }
    std::rethrow_exception(failure);
}

std::size_t turns_in(std::span<const PlayedMove> moves) {
    std::size_t turns = 0;
    Seat last = nobody;
    for (const PlayedMove& move : moves) {
        turns += std::exchange(last, move.seat) != move.seat ? 1 : 0;
    }
    return turns;
}

} // namespace kansosen
