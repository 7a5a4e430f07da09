// Reads one game in chess's PGN, as other games borrow it: tags, then numbered moves with comments
// and variations. Black is seat 0. A Dialect says what differs, and may throw Error for a bad game:
//
//     using Line = L;   // Copyable, at the usual start, with moves() and copy_to(FileGame&).
//     static std::optional<StatedResult> result_in(std::string_view word);
//     static bool take_tag(const std::string& name, std::string_view value, Line& start,
//                          GameDetails&);            // False if the tag is not the game's own.
//     static bool take_move(Cursor& word, Line&);    // False if it only skipped a number or sign.
//     static bool take_pass(Cursor&, Line&);         // For one that looks like a comment.
//     static bool awaits_more(std::string_view word);             // A space does not end it.
//     static bool goes_on(Cursor after_empty_line, const Line&);  // For what may be words.
#pragma once

#include "reading/annotations.hpp"
#include "reading/file_details.hpp"
#include "reading/game_tree.hpp"
#include "reading/json_extent.hpp"
#include "reading/noted_games.hpp"
#include "reading/pgn_comments.hpp"
#include "reading/sgf.hpp"

namespace kansosen {

template <class Dialect> class PgnGame {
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
    // NOLINTNEXTLINE(readability-redundant-typename): Clang 14 needs it.
    using Line = typename Dialect::Line;

    // A line, with what it was before its last move, which is where a variation leaves it.
    struct Branch {
        Line line;
        Line before;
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
        const Line& line = m_branches.front().line;
        if (!is_letter(ahead.peek()) && static_cast<unsigned char>(ahead.peek()) < 0xE3) {
            return !line.moves().empty() && ahead.skip("1.") && ahead.peek() != '.' &&
                   line.moves().size() > 1;
        }
        return m_game.error || !Dialect::goes_on(ahead, line);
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
            details.names[name == "black" ? 0 : 1] = known_name(value);
        } else if (name == "result") {
            details.result = Dialect::result_in(value);
        } else if (name == "termination") {
            m_termination = lower_case(value);
            keep_tag(details, "Termination",
                     is_one_of(value, std::array{"resigned", "time forfeit"}) ? "" : value);
        } else if (Branch& root = m_branches.front();
                   Dialect::take_tag(name, value, root.line, details)) {
            root.before = root.line;
        } else if (name != "setup") {
            take_detail(details, tag);
        }
    }

    // False once it has read the result that ends the game.
    bool read_item() {
        const char symbol = m_cursor.peek();
        if (Dialect::take_pass(m_cursor, m_branches.back().line)) {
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
        while (length < rest.size() &&
               (!is_blank(rest[length]) || Dialect::awaits_more(rest.substr(0, length))) &&
               std::string_view("{}();[").find(rest[length]) == std::string_view::npos &&
               !rest.substr(length).starts_with("\u00A0") &&
               !rest.substr(length).starts_with("\u3000")) {
            ++length;
        }
        return m_cursor.take(length);
    }

    bool read_word(std::string_view word) {
        const std::optional<StatedResult> result = Dialect::result_in(word);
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
            Line before = branch.line;
            if (Dialect::take_move(cursor, branch.line)) {
                branch.before = std::move(before);
                place_preface();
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
        const Line fork = m_branches.back().before;
        m_branches.push_back({fork, fork, m_tree.size(), false});
    }

    void close_variation() {
        // Otherwise it follows a move's number, as in "1) f5".
        if (m_branches.size() > 1) {
            place_preface();
            m_tree.add_variation(m_branches.back().line.moves(), m_branches.back().place);
            m_branches.pop_back();
        }
    }

    void finish() {
        if (m_branches.size() > 1) {
            throw InvalidInput("The game is cut short: a bracket is not closed");
        }
        std::optional<StatedResult>& result = m_game.details.result;
        if (result && result->winner != KS_NOBODY) {
            result->is_resignation = m_termination.find("resign") != std::string::npos;
            result->is_loss_on_time =
                !result->is_resignation && m_termination.find("time") != std::string::npos;
        }
        m_branches.front().line.copy_to(m_game);
        m_tree.copy_to(m_game);
    }

    Cursor& m_cursor;
    FileGame m_game;
    std::vector<Branch> m_branches{1};
    GameTree m_tree;
    std::string m_termination; // In lower case.
};

} // namespace kansosen
