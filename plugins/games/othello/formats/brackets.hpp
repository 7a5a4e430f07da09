// What GGF and SGF share: each game opens with "(;NAME[", and anything may stand between games.
#pragma once

#include "cursor.hpp"

#include <kansosen/sdk/formats.hpp>

namespace kansosen::othello {

inline std::size_t find_bracketed_game(std::string_view text) {
    for (auto at = text.find('('); at != std::string_view::npos; at = text.find('(', at + 1)) {
        Cursor cursor(text.substr(at + 1));
        cursor.skip_space();
        if (!cursor.skip(";")) {
            continue;
        }
        cursor.take_while([](char symbol) { return symbol == ';' || is_blank(symbol); });
        const bool has_name = !cursor.take_while(is_letter).empty();
        cursor.skip_space();
        if (has_name && cursor.peek() == '[') {
            return at;
        }
    }
    return std::string_view::npos;
}

// `read_game` starts at the '(', moves on by at least that, and throws for broken brackets.
inline void read_bracketed_games(std::string_view text, void (*read_game)(Cursor&, FileGame&),
                                 const GameSink& add) {
    Cursor cursor(text);
    for (cursor.take(find_bracketed_game(text)); !cursor.at_end();
         cursor.take(find_bracketed_game(cursor.rest()))) {
        FileGame game{.line_number = cursor.line_number()};
        try {
            read_game(cursor, game);
        } catch (const InvalidInput& broken) {
            game.error = game.error.value_or(broken.cause());
        }
        add(game);
    }
}

} // namespace kansosen::othello
