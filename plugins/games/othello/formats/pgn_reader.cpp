// Chess's PGN as Othello programs and sites borrow it: tags, then numbered moves.
#include "details.hpp"
#include "dialects.hpp"
#include "fen.hpp"

namespace kansosen::othello {
namespace {

bool is_tag_symbol(char symbol) {
    return is_letter(symbol) || is_digit(symbol) || symbol == '_';
}

// Unlike in chess, "1-0" is a win for Black, who moves first.
std::optional<StatedResult> pgn_result(std::string_view text) {
    if (text == "1-0" || text == "0-1") {
        return StatedResult{.winner = text == "1-0" ? black : white};
    }
    if (text == "1/2-1/2" || text == "½-½" || text == "0.5-0.5") {
        return StatedResult{};
    }
    return text == "0-0" ? std::nullopt : result_in_discs(text);
}

// After the opening quote. Some sites leave quotes in a name as they are.
std::string take_tag_value(Cursor& cursor) {
    std::string value;
    while (!cursor.at_end() && cursor.peek() != '\n') {
        if (cursor.skip("\"")) {
            const std::string_view gap = cursor.take_while(is_gap);
            if (cursor.skip("]")) {
                return value;
            }
            value.append("\"").append(gap);
        } else {
            cursor.take(
                cursor.peek() == '\\' && (cursor.peek(1) == '"' || cursor.peek(1) == '\\') ? 1 : 0);
            value += cursor.take(1);
        }
    }
    throw InvalidInput("The tag on line {1} is not closed", cursor.line_number());
}

class PgnGame {
public:
    explicit PgnGame(Cursor& cursor) : m_cursor(cursor) {}

    FileGame read() {
        m_game.line_number = m_cursor.line_number();
        read_tags();
        while (!m_cursor.at_end() && !starts_with_pgn_tag(m_cursor.rest()) && read_item()) {
            m_cursor.skip_space();
        }
        attempt(m_game, [&] { finish(); });
        return m_game;
    }

private:
    // A line, with what it was before its last move, which is where a variation leaves it.
    struct Branch {
        GameLine line;
        GameLine before;
    };

    void read_tags() {
        std::vector<std::string> seen;
        for (; starts_with_pgn_tag(m_cursor.rest()); m_cursor.skip_space()) {
            Cursor ahead = m_cursor;
            ahead.take(1);
            ahead.skip_space();
            const std::string name = lower_case(ahead.take_while(is_tag_symbol));
            // A second set of names begins the next game: this one has no moves.
            if (name == "event" || name == "black" || name == "white") {
                if (std::ranges::count(seen, name) != 0) {
                    return;
                }
                seen.push_back(name);
            }
            ahead.take(ahead.rest().find('"') + 1);
            m_cursor = ahead;
            try {
                const std::string value = take_tag_value(m_cursor);
                attempt(m_game, [&] { take_tag(name, without_blanks(value)); });
            } catch (const InvalidInput& broken) {
                m_game.error = m_game.error.value_or(broken.cause());
            }
        }
    }

    void take_tag(const std::string& name, std::string_view value) {
        GameDetails& details = m_game.details;
        if (name == "black" || name == "white") {
            details.names[name == "black" ? black : white] = known_name(value);
        } else if (name == "event") {
            details.event = known_name(value);
        } else if (name == "date") {
            details.date = date_in(value);
        } else if (name == "result") {
            details.result = pgn_result(value);
        } else if (name == "termination") {
            m_was_resigned = lower_case(value).find("resign") != std::string::npos;
        } else if (name == "fen" && !value.empty()) {
            const GameLine start(read_fen(value));
            m_branches.front() = {start, start};
        } else if (name == "variant" || name == "game") {
            const std::string kind = lower_case(value);
            require_othello(kind == "standard" || kind == "normal" || kind == "xot" ||
                                    kind == "from position"
                                ? ""
                                : value);
        } else if (name == "size" || name == "boardsize") {
            require_our_size(value);
        } else if (name == "komi") {
            require_no_komi(value);
        }
    }

    // False once it has read the result that ends the game.
    bool read_item() {
        const char symbol = m_cursor.peek();
        if (symbol == '{') {
            skip_comment();
        } else if (symbol == ';' || symbol == '%') {
            m_cursor.take_line();
        } else if (symbol == '(' || symbol == ')') {
            m_cursor.take(1);
            attempt(m_game, [&] { symbol == '(' ? open_variation() : close_variation(); });
        } else {
            return read_word(take_word());
        }
        return true;
    }

    // One that is never closed must not swallow the games after it.
    void skip_comment() {
        while (!m_cursor.skip("}")) {
            m_cursor.take(1);
            m_cursor.take_while([](char next) { return next != '}' && next != '\n'; });
            if (m_cursor.at_end() ||
                (m_cursor.peek() == '\n' && starts_with_pgn_tag(m_cursor.rest().substr(1)))) {
                return attempt(m_game, [] { throw InvalidInput("A comment is not closed"); });
            }
        }
    }

    std::string_view take_word() {
        const std::string_view rest = m_cursor.rest();
        std::size_t length = 1;
        while (length < rest.size() && !is_blank(rest[length]) &&
               std::string_view("{}();[").find(rest[length]) == std::string_view::npos &&
               !rest.substr(length).starts_with("\u00A0") &&
               !rest.substr(length).starts_with("\u3000")) {
            ++length;
        }
        return m_cursor.take(length);
    }

    bool read_word(std::string_view word) {
        const std::optional<StatedResult> result = pgn_result(word);
        if (!result && word != "*" && word != "0-0") {
            attempt(m_game, [&] { play_word(word); });
            return true;
        }
        std::optional<StatedResult>& stated = m_game.details.result;
        if (m_branches.size() == 1 && result && (!stated || (result->scores && !stated->scores))) {
            stated = result;
        }
        return m_branches.size() > 1 && !m_game.error;
    }

    // Such as "12.F5!?", "f5d6" or "$3".
    void play_word(std::string_view word) {
        Branch& branch = m_branches.back();
        for (Cursor cursor(word); !cursor.at_end();) {
            cursor.take_while([](char next) {
                return is_digit(next) ||
                       std::string_view(".,!?$").find(next) != std::string_view::npos;
            });
            const std::size_t length = same_word(cursor.rest().substr(0, 4), "pass") ? 4 : 2;
            const std::optional<int> move = move_named(cursor.rest().substr(0, length));
            if (move && !is_digit(cursor.peek(length))) {
                branch.before = branch.line;
                branch.line.play(*move);
                cursor.take(length);
            } else if (!cursor.at_end() && !cursor.skip("-")) {
                throw branch.line.refusal(cursor.rest());
            }
        }
    }

    void open_variation() {
        if (m_branches.size() > GameTree::deepest) {
            throw GameTree::too_deep();
        }
        const GameLine fork = m_branches.back().before;
        m_branches.push_back({fork, fork});
    }

    void close_variation() {
        // Otherwise it follows a move's number, as in "1) f5".
        if (m_branches.size() > 1) {
            m_tree.add_variation(m_branches.back().line);
            m_branches.pop_back();
        }
    }

    void finish() {
        if (m_branches.size() > 1) {
            throw InvalidInput("The game is cut short: a bracket is not closed");
        }
        std::optional<StatedResult>& result = m_game.details.result;
        if (result && result->winner != nobody) {
            result->is_resignation = m_was_resigned;
        }
        m_tree.copy_to(m_game, m_branches.front().line);
    }

    Cursor& m_cursor;
    FileGame m_game;
    std::vector<Branch> m_branches{1};
    GameTree m_tree;
    bool m_was_resigned = false;
};

// Between games there may be words of a message. A line that starts "1." is a game without tags.
void skip_to_pgn_game(Cursor& cursor) {
    for (cursor.skip_space(); !cursor.at_end(); cursor.skip_space()) {
        Cursor ahead = cursor;
        const bool is_numbered = !ahead.take_while(is_digit).empty() && ahead.skip(".");
        ahead.skip_space();
        if (starts_with_pgn_tag(cursor.rest()) || (is_numbered && square_named(ahead.take(2)))) {
            return;
        }
        cursor.take(1);
        cursor.take_while([](char next) { return next != '\n' && next != '['; });
    }
}

} // namespace

bool starts_with_pgn_tag(std::string_view text) {
    Cursor cursor(text);
    if (!cursor.skip("[")) {
        return false;
    }
    cursor.skip_space();
    const bool has_name = is_letter(cursor.peek());
    cursor.take_while(is_tag_symbol);
    cursor.skip_space();
    return has_name && cursor.peek() == '"';
}

void read_pgn(std::string_view text, const GameSink& add) {
    Cursor cursor(text);
    for (skip_to_pgn_game(cursor); !cursor.at_end(); skip_to_pgn_game(cursor)) {
        add(PgnGame(cursor).read());
    }
}

} // namespace kansosen::othello
