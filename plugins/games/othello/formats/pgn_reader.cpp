// Chess's PGN as Othello programs and sites borrow it: tags, then numbered moves.
#include "details.hpp"
#include "dialects.hpp"
#include "fen.hpp"
#include "pgn_comments.hpp"
#include "reading/annotations.hpp"
#include "reading/json_extent.hpp"
#include "reading/sgf.hpp"

namespace kansosen::othello {
namespace {

// Unlike in chess, "1-0" is a win for Black, who moves first.
std::optional<StatedResult> pgn_result(std::string_view text) {
    const std::optional<StatedResult> points = result_in_points(text);
    return points || text == "0-0" ? points : result_in_discs(text);
}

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

class PgnGame {
public:
    explicit PgnGame(Cursor& cursor) : m_cursor(cursor) {}

    FileGame read() {
        m_game.line_number = m_cursor.line_number();
        read_tags();
        for (bool follows_empty_line = false; !has_ended(follows_empty_line) && read_item();) {
            const std::size_t line_number = m_cursor.line_number();
            m_cursor.skip_space();
            follows_empty_line = m_cursor.line_number() > line_number + 1;
        }
        attempt(m_game, [&] { finish(); });
        return m_game;
    }

private:
    // A line, with what it was before its last move, which is where a variation leaves it.
    struct Branch {
        GameLine line;
        GameLine before;
        std::size_t place = 0; // Among the variations: before those within it.
        bool has_moved = true;
        std::string preface{}; // A comment that waits for a variation's first move.
    };

    // A game without a result at its end stops where something else starts.
    [[nodiscard]] bool has_ended(bool follows_empty_line) const {
        Cursor ahead = m_cursor;
        if (ahead.at_end() || starts_with_pgn_tag(ahead.rest()) ||
            starts_bracketed_game(ahead.rest()) ||
            (follows_empty_line && starts_json_object(ahead.rest()))) {
            return true;
        }
        if (!follows_empty_line || m_branches.size() > 1) {
            return false;
        }
        GameLine line = m_branches.front().line;
        if (!is_letter(ahead.peek()) && static_cast<unsigned char>(ahead.peek()) < 0xE3) {
            return !line.moves().empty() && ahead.skip("1.") && ahead.peek() != '.' &&
                   line.moves().size() > 1;
        }
        const std::optional<int> move = move_named(ahead.take(2));
        return m_game.error || !move || !line.try_play(*move);
    }

    void read_tags() {
        std::vector<std::string> seen;
        for (; starts_with_pgn_tag(m_cursor.rest()); m_cursor.skip_space()) {
            const Cursor before = m_cursor;
            try {
                const PgnTag tag = take_pgn_tag(m_cursor);
                const std::string name = lower_case(tag.name);
                // A second set of names begins the next game: this one has no moves.
                if (name == "event" || name == "black" || name == "white") {
                    if (std::ranges::count(seen, name) != 0) {
                        m_cursor = before;
                        return;
                    }
                    seen.push_back(name);
                }
                attempt(m_game, [&] { take_tag(name, tag); });
            } catch (const InvalidInput& broken) {
                m_game.error = m_game.error.value_or(broken.cause());
            }
        }
    }

    void take_tag(const std::string& name, const PgnTag& tag) {
        GameDetails& details = m_game.details;
        const std::string_view value = tag.value;
        if (name == "black" || name == "white") {
            details.names[name == "black" ? black : white] = known_name(value);
        } else if (name == "result") {
            details.result = pgn_result(value);
        } else if (name == "termination") {
            m_termination = lower_case(value);
            keep_tag(details, "Termination",
                     is_one_of(value, std::array{"resigned", "time forfeit"}) ? "" : value);
        } else if (name == "fen") {
            const GameLine start(value.empty() ? Diagram() : read_fen(value));
            m_branches.front() = {start, start};
        } else if (name == "variant" || name == "game") {
            const std::string kind = lower_case(value);
            require_othello(kind == "standard" || kind == "normal" || kind == "xot" ||
                                    kind == "from position"
                                ? ""
                                : value);
            keep_tag(details, "DealtMoves", kind == "xot" ? "8" : "");
        } else if (name == "size" || name == "boardsize") {
            require_our_size(value);
        } else if (name == "komi") {
            require_no_komi(value);
        } else if (name != "setup") {
            take_detail(details, tag);
        }
    }

    // False once it has read the result that ends the game.
    bool read_item() {
        const char symbol = m_cursor.peek();
        if (m_cursor.skip("{pass}")) {
            m_branches.back().line.try_play(pass_move);
            place_preface();
        } else if (symbol == '{') {
            take_comment();
        } else if (m_cursor.skip(";")) {
            keep_comment({.text = std::string(m_cursor.take(m_cursor.rest().find('\n')))});
        } else if (symbol == '%') {
            m_game.has_remarks = true;
            m_cursor.take(m_cursor.rest().find('\n'));
        } else if (symbol == '(' || symbol == ')') {
            m_cursor.take(1);
            attempt(m_game, [&] { symbol == '(' ? open_variation() : close_variation(); });
        } else {
            return read_word(take_word());
        }
        return true;
    }

    // One that is never closed must not swallow the games after it.
    void take_comment() {
        const std::string_view rest = m_cursor.rest();
        while (!m_cursor.skip("}")) {
            m_cursor.take(1);
            m_cursor.take_while([](char next) { return next != '}' && next != '\n'; });
            if (m_cursor.at_end() ||
                (m_cursor.peek() == '\n' && starts_with_pgn_tag(m_cursor.rest().substr(1)))) {
                return attempt(m_game, [] { throw InvalidInput("A comment is not closed"); });
            }
        }
        keep_comment(read_pgn_comment(rest.substr(1, rest.size() - m_cursor.rest().size() - 2)));
    }

    void keep_comment(const PgnComment& comment) {
        Branch& branch = m_branches.back();
        const std::vector<ks_move>& moves = branch.line.moves();
        m_game.has_remarks = m_game.has_remarks || comment.has_other_commands;
        if (branch.has_moved) {
            add_comment(m_game, moves, comment.text);
        } else {
            branch.preface.append("\n").append(comment.text);
        }
        if (m_branches.size() == 1 && !moves.empty() && comment.time != MoveTime()) {
            MoveTime& time = time_at(m_game, moves.size() - 1);
            time = {std::max(time.spent_ms, comment.time.spent_ms),
                    std::max(time.left_ms, comment.time.left_ms)};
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
            skip_annotations(cursor);
            const std::size_t length = same_word(cursor.rest().substr(0, 4), "pass") ? 4 : 2;
            const std::optional<int> move = move_named(cursor.rest().substr(0, length));
            if (move && !is_digit(cursor.peek(length))) {
                branch.before = branch.line;
                branch.line.play(*move);
                cursor.take(length);
                place_preface();
            } else if (!cursor.at_end()) {
                throw branch.line.refusal(cursor.rest());
            }
        }
    }

    void place_preface() {
        if (Branch& branch = m_branches.back(); !std::exchange(branch.has_moved, true)) {
            add_comment(m_game, branch.line.moves(), branch.preface);
        }
    }

    void open_variation() {
        if (m_branches.size() > deepest_variation) {
            throw variations_too_deep();
        }
        const GameLine fork = m_branches.back().before;
        m_branches.push_back({fork, fork, m_tree.size(), false});
    }

    void close_variation() {
        // Otherwise it follows a move's number, as in "1) f5".
        if (m_branches.size() > 1) {
            place_preface();
            m_tree.add_variation(m_branches.back().line, m_branches.back().place);
            m_branches.pop_back();
        }
    }

    void finish() {
        if (m_branches.size() > 1) {
            throw InvalidInput("The game is cut short: a bracket is not closed");
        }
        std::optional<StatedResult>& result = m_game.details.result;
        if (result && result->winner != nobody) {
            result->is_resignation = m_termination.find("resign") != std::string::npos;
            result->is_loss_on_time =
                !result->is_resignation && m_termination.find("time") != std::string::npos;
        }
        m_tree.copy_to(m_game, m_branches.front().line);
    }

    Cursor& m_cursor;
    FileGame m_game;
    std::vector<Branch> m_branches{1};
    GameTree m_tree;
    std::string m_termination; // In lower case.
};

} // namespace

FileGame read_pgn(Cursor& cursor) {
    return PgnGame(cursor).read();
}

} // namespace kansosen::othello
