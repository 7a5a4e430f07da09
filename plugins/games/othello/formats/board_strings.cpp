#include "board_strings.hpp"

#include "game_line.hpp"

namespace kansosen::othello {
namespace {

// With this many of its squares right, a line was meant to be a board.
constexpr std::size_t fewest_board_symbols = 32;
constexpr std::size_t longest_board_line = 4 * square_count;

bool is_board_symbol(char symbol) {
    return detail::owner_of(symbol).has_value();
}

std::string_view line_at(const Cursor& cursor) {
    const std::string_view rest = cursor.rest().substr(0, longest_board_line);
    return rest.substr(0, rest.find('\n'));
}

std::string take_symbols(Cursor& cursor, std::size_t most) {
    std::string symbols;
    for (cursor.take_while(is_gap); symbols.size() < most && is_board_symbol(cursor.peek());
         cursor.take_while(is_gap)) {
        symbols += cursor.take(1);
    }
    return symbols;
}

// Not a rule across the page, nor a row of stars or of digits.
bool shows_discs_and_more(std::string_view symbols) {
    return symbols.find_first_not_of("-.") != std::string_view::npos &&
           symbols.find_first_not_of(symbols.front()) != std::string_view::npos;
}

// The squares of a board in two, four or eight rows, of which the first has been taken.
bool take_further_rows(Cursor& cursor, std::string& symbols) {
    const std::size_t width = symbols.size();
    while (symbols.size() < square_count && cursor.skip("\n")) {
        const std::string row = take_symbols(cursor, width);
        if (row.size() != width) {
            return false;
        }
        symbols += row;
    }
    return symbols.size() == square_count;
}

// After a colour: not "has just moved", nor ": Ann".
bool says_to_move(Cursor words) {
    words.take_while([](char next) { return is_gap(next) || next == ':'; });
    const bool is_word = is_letter(words.peek()) && !square_named(words.rest().substr(0, 2));
    return !is_word || words.skip("to move") || words.skip("to play");
}

// "X", "O;", "Black to move", on the board's last line or the next.
std::optional<char> take_side(Cursor& cursor) {
    Cursor ahead = cursor;
    ahead.take_while(is_gap);
    const bool is_on_next_line = ahead.peek() == '\n';
    ahead.skip_space();
    const char side = ahead.peek();
    if (detail::owner_of(side).value_or(nobody) == nobody ||
        square_named(ahead.rest().substr(0, 2))) {
        return std::nullopt;
    }
    if (!ahead.skip("black") && !ahead.skip("white")) {
        ahead.take(1);
    } else if (!says_to_move(ahead)) {
        return std::nullopt;
    }
    // More squares follow if the board is too long, or if the next line is another board.
    Cursor after = ahead;
    after.take_while(is_gap);
    const std::string_view word =
        after.take_while([](char next) { return !is_blank(next) && next != ';'; });
    const bool goes_on = !word.empty() && word != "--" && !square_named(word) &&
                         std::ranges::all_of(word, is_board_symbol);
    if (goes_on ||
        (is_on_next_line && is_letter(ahead.peek()) && !square_named(ahead.rest().substr(0, 2)))) {
        return std::nullopt;
    }
    cursor = ahead;
    return side;
}

std::optional<Diagram> take_unlabelled_board(Cursor& lines) {
    Cursor cursor = lines;
    std::string symbols = take_symbols(cursor, square_count);
    const bool is_row = symbols.size() == 8 || symbols.size() == 16 || symbols.size() == 32;
    if ((symbols.size() == square_count || (is_row && take_further_rows(cursor, symbols)))) {
        if (const std::optional<char> side = take_side(cursor)) {
            lines = cursor;
            return Diagram::parse(symbols + *side);
        }
        if (is_row && shows_discs_and_more(symbols)) {
            lines = cursor;
            lines.take_line();
            return Diagram::parse(symbols); // Throws, for want of the side.
        }
    }
    const std::string_view line = line_at(lines);
    std::string written(line.substr(0, line.find(';')));
    std::erase_if(written, is_blank);
    const auto is_usual = [](char symbol) {
        return std::string_view("-.XO*xo").find(symbol) != std::string_view::npos;
    };
    const auto count =
        static_cast<std::size_t>(std::ranges::count_if(written.substr(0, square_count), is_usual));
    if (count >= fewest_board_symbols &&
        10 * count >= 9 * std::min<std::size_t>(written.size(), square_count) &&
        written.find_first_of("XO") != std::string::npos && shows_discs_and_more(written)) {
        lines.take_line();
        return Diagram::parse(written);
    }
    return std::nullopt;
}

} // namespace

std::optional<Diagram> take_board_string(Cursor& lines) {
    const std::string_view line = line_at(lines);
    const std::size_t colon = line.substr(0, line.find(';')).find(':');
    Cursor cursor = lines;
    cursor.take(colon != std::string_view::npos && colon < fewest_board_symbols ? colon + 1 : 0);
    cursor.take_while(is_gap);
    cursor.skip("\"");
    try {
        const std::optional<Diagram> board = take_unlabelled_board(cursor);
        lines = board ? cursor : lines;
        return board;
    } catch (const InvalidInput&) {
        lines = cursor;
        throw;
    }
}

} // namespace kansosen::othello
