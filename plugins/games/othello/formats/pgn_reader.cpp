// Chess's PGN as Othello programs and sites borrow it: tags, then numbered moves.
#include "reading/pgn_reader.hpp"
#include "details.hpp"
#include "dialects.hpp"
#include "fen.hpp"

namespace kansosen::othello {
namespace {

// Numbers, and signs such as "!?", "+=" and "±". Two dashes are a pass.
void skip_annotations(Cursor& cursor) {
    while (!cursor.at_end() && !cursor.rest().starts_with("--")) {
        const auto first = static_cast<unsigned char>(cursor.peek());
        if (is_letter(cursor.peek()) || (first >= 0x80 && first != 0xC2 && first != 0xE2)) {
            return;
        }
        cursor.take_character();
    }
}

struct OthelloPgn {
    using Line = GameLine;

    // Unlike in chess, "1-0" is a win for Black, who moves first.
    static std::optional<StatedResult> result_in(std::string_view text) {
        const std::optional<StatedResult> points = result_in_points(text);
        return points || text == "0-0" ? points : result_in_discs(text);
    }

    static bool take_tag(const std::string& name, std::string_view value, GameLine& start,
                         GameDetails& details) {
        if (name == "fen") {
            start = GameLine(value.empty() ? Diagram() : read_fen(value));
        } else if (name == "variant" || name == "game") {
            const std::string kind = lower_case(value);
            require_othello(kind == "standard" || kind == "normal" || kind == "xot" ||
                                    kind == "from position"
                                ? ""
                                : value);
            keep_tag(details, "DealtMoves", kind == "xot" ? "8" : "");
        } else if (name == "gametype") { // PDN, whose moves look like scores.
            require_othello(value.starts_with("50") ? "" : "GameType " + std::string(value));
        } else if (name == "size" || name == "boardsize") {
            require_our_size(value);
        } else if (name == "komi") {
            require_no_komi(value);
        } else {
            return false;
        }
        return true;
    }

    static bool take_move(Cursor& word, GameLine& line) {
        skip_annotations(word);
        if (word.at_end()) {
            return false;
        }
        const std::size_t length = same_word(word.rest().substr(0, 4), "pass") ? 4 : 2;
        const std::optional<int> move = move_named(word.rest().substr(0, length));
        if (!move || is_digit(word.peek(length))) {
            throw line.refusal(word.rest());
        }
        line.play(*move);
        word.take(length);
        return true;
    }

    static bool take_pass(Cursor& cursor, GameLine& line) {
        const bool is_pass = cursor.skip("{pass}");
        if (is_pass) {
            line.try_play(pass_move);
        }
        return is_pass;
    }

    static bool awaits_more(std::string_view /*word*/) { return false; }

    static bool goes_on(Cursor ahead, GameLine line) {
        const std::optional<int> move = move_named(ahead.take(2));
        return move && line.try_play(*move);
    }
};

} // namespace

FileGame read_pgn(Cursor& cursor) {
    return PgnGame<OthelloPgn>(cursor).read();
}

} // namespace kansosen::othello
