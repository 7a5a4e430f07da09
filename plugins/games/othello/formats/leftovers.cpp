#include "leftovers.hpp"

namespace kansosen::othello {
namespace {

constexpr char was_read = '\x01';

// "f5", "12f5", "e7resigned" or "xf5d6", but not "game1" or "a10".
bool may_hold_a_move(std::string_view word) {
    for (std::size_t at = 0; at + 2 <= word.size(); ++at) {
        const std::string_view after = word.substr(at + 2);
        const bool stands_out = at == 0 || is_digit(word[at - 1]);
        if (square_named(word.substr(at, 2)) &&
            (square_named(after.substr(0, 2)) ||
             (stands_out && (after.empty() || !is_digit(after[0]))))) {
            return true;
        }
    }
    return false;
}

// Eight squares with discs among them, or the numbers of a diagram's row.
bool may_be_a_row(std::string_view line) {
    constexpr std::size_t fewest_numbers = 6;
    std::size_t run = 0;
    std::size_t discs = 0;
    std::size_t numbers = 0;
    for (Cursor cursor(line); !cursor.at_end();) {
        if (is_digit(cursor.peek())) {
            numbers += cursor.take_while(is_digit).size() <= 2 ? 1 : 0;
            continue;
        }
        const std::string_view symbol = cursor.take_character();
        const bool is_disc = is_one_of(symbol, std::array{"x", "o", "●", "○"});
        if (is_disc || is_one_of(symbol, std::array{"-", ".", "*", "・"})) {
            ++run;
            discs += is_disc ? 1 : 0;
        } else if (!is_one_of(symbol, std::array{" ", "\t", "|", ","})) {
            run = discs = 0;
            numbers = symbol == ":" || symbol[0] == was_read || is_letter(symbol[0]) ? 0 : numbers;
        }
        if (run >= board_width && discs > 0) {
            return true;
        }
    }
    return numbers >= fewest_numbers;
}

// The range from the first doubtful word of a line to the last. It is empty if there is none.
std::pair<std::size_t, std::size_t> doubtful_range(std::string_view line) {
    if (may_be_a_row(line)) {
        return {0, line.size()};
    }
    std::pair<std::size_t, std::size_t> range{line.size(), 0};
    bool follows_move = false;
    for (Cursor cursor(line); !cursor.at_end();) {
        const std::string_view word = cursor.take_while(is_alphanumeric);
        const std::size_t end = line.size() - cursor.rest().size();
        // A last word as short as a move may be one that was mistyped.
        const bool is_stump = follows_move && word.size() <= 2 &&
                              std::ranges::any_of(word, is_letter) &&
                              without_blanks(cursor.rest()).empty();
        if (is_stump || may_hold_a_move(word)) {
            range = {std::min(range.first, end - word.size()), end};
        }
        const std::string_view between =
            cursor.take_while([](char next) { return !is_alphanumeric(next); });
        follows_move = between.find(was_read) != std::string_view::npos;
    }
    return range;
}

} // namespace

void Leftovers::mark_as_read(std::string_view part) {
    if (!part.empty()) {
        const auto first = m_left.begin() + (part.data() - m_text.data());
        std::replace_if(
            first, first + std::ssize(part), [](char byte) { return byte != '\n'; }, was_read);
    }
}

void Leftovers::report_before(std::size_t line_number, FoundGames& found) {
    for (; m_line_number < line_number && m_reported < m_left.size(); ++m_line_number) {
        const std::string_view rest = std::string_view(m_left).substr(m_reported);
        const std::string_view line = rest.substr(0, rest.find('\n'));
        if (line.find_first_not_of(was_read) != std::string_view::npos) {
            if (const auto [begin, end] = doubtful_range(line); begin < end) {
                found.note(m_line_number, left_out(without_blanks(
                                              m_text.substr(m_reported + begin, end - begin))));
            }
        }
        m_reported += line.size() + 1;
    }
}

} // namespace kansosen::othello
