// A game saved from Othello Quest: JSON in which each move is a field "m".
#include "cursor.hpp"
#include "dialects.hpp"

namespace kansosen::othello {
namespace {

// The next text that a field of this name has, with the name in its quotes.
std::optional<std::string_view> take_json_text(Cursor& cursor, std::string_view name) {
    for (cursor.take(cursor.rest().find(name)); cursor.skip(lower_case(name));
         cursor.take(cursor.rest().find(name))) {
        cursor.skip_space();
        const bool is_field = cursor.skip(":");
        cursor.skip_space();
        if (is_field && cursor.skip("\"")) {
            return cursor.take(cursor.rest().find('"'));
        }
    }
    return std::nullopt;
}

} // namespace

bool looks_like_quest(std::string_view text) {
    Cursor cursor(text);
    return text.find("\"moves\"") != std::string_view::npos && take_json_text(cursor, "\"m\"");
}

void read_quest(std::string_view text, const GameSink& add) {
    FileGame game{.line_number = 1};
    attempt(game, [&] {
        GameLine line;
        Cursor cursor(text);
        while (const std::optional<std::string_view> written = take_json_text(cursor, "\"m\"")) {
            const std::optional<int> move = *written == "-" ? pass_move : move_named(*written);
            if (!move) {
                throw line.refusal(*written);
            }
            line.play(*move);
        }
        line.copy_to(game);
    });
    add(game);
}

} // namespace kansosen::othello
