// A game saved by Othello Sensei: a line of moves, and then lines such as "Black: Ann".
#include "details.hpp"
#include "dialects.hpp"
#include "reading/annotations.hpp"

namespace kansosen::othello {
namespace {

// False if the label is not one of Sensei's.
bool take_sensei_field(FileGame& game, const std::string& label, std::string_view value) {
    GameDetails& details = game.details;
    if (label == "black" || label == "white") {
        details.names.at(label == "black" ? black : white) = known_name(value);
    } else if (label == "tournament") {
        details.event = known_name(value);
    } else if (label == "year") {
        details.date = date_in(value);
    } else if (label == "round") {
        keep_tag(details, "Round", value);
    } else if (label == "black disks") {
        Cursor cursor(value);
        if (const auto discs = take_number(cursor, 2); discs && *discs <= square_count) {
            details.result =
                result_by_discs(static_cast<int>(*discs), square_count - static_cast<int>(*discs));
        }
    } else if (label == "notes") {
        add_comment(game, {}, value);
    } else {
        return label == "white disks";
    }
    return true;
}

} // namespace

bool starts_sensei_game(std::string_view text) {
    constexpr std::size_t enough = 512;
    Cursor cursor(text.substr(0, enough));
    const bool has_moves =
        square_named(cursor.take_while(is_alphanumeric).substr(0, 2)).has_value();
    cursor.skip_space();
    if (!has_moves || !cursor.skip("round:")) {
        return false;
    }
    cursor.take_line();
    cursor.skip_space();
    return cursor.skip("black:");
}

FileGame read_sensei(Cursor& cursor) {
    FileGame game{.line_number = cursor.line_number()};
    const std::string_view moves = cursor.take_while(is_alphanumeric);
    attempt(game, [&] {
        GameLine line;
        line.play_all(moves);
        line.copy_to(game);
    });
    for (Cursor ahead = cursor; !ahead.at_end(); cursor = ahead) {
        ahead.skip_space();
        const std::string_view line = ahead.take_line();
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos ||
            !take_sensei_field(game, lower_case(line.substr(0, colon)),
                               without_blanks(line.substr(colon + 1)))) {
            break;
        }
    }
    return game;
}

} // namespace kansosen::othello
