#include "reading/sgf.hpp"

#include "reading/annotations.hpp"
#include "reading/file_details.hpp"
#include "reading/noted_games.hpp"

namespace kansosen {
namespace {

InvalidInput sgf_cut_short() {
    return InvalidInput("The game is cut short: a bracket is not closed");
}

// Only a game's first node has these, so they show that the game before was never closed.
bool opens_another_game(Cursor cursor) {
    cursor.skip("(");
    cursor.skip_space();
    cursor.skip(";");
    cursor.skip_space();
    return cursor.skip("gm[") || cursor.skip("ff[");
}

// After the '['.
std::string take_sgf_value(Cursor& cursor) {
    std::string value;
    while (!cursor.skip("]")) {
        if (cursor.at_end() ||
            (value.ends_with('\n') && cursor.peek() == '(' && opens_another_game(cursor))) {
            throw sgf_cut_short();
        }
        if (!cursor.skip("\\\n")) {
            cursor.skip("\\");
            value += cursor.take(1);
        }
    }
    return value;
}

// Old files spell names out, as in "PlayerBlack", and only the capitals count.
std::string short_name(std::string_view written) {
    std::string capitals(written);
    std::erase_if(capitals, [](char letter) { return letter == lower_case(letter); });
    std::string name = lower_case(capitals.empty() ? written : capitals);
    return name == "black" || name == "white" ? name.substr(0, 1) : name;
}

bool resembles_move(std::string_view value) {
    return (value.size() == 2 || value.size() == 4) && is_letter(value[0]) &&
           std::ranges::all_of(value, is_alphanumeric);
}

// SGF has no property for an increment. Go servers write it as the overtime "2 fischer".
void join_increment(GameDetails& details) {
    std::optional<TimeControl> control = time_control_in(details.tags);
    const auto overtime = details.tags.find("Overtime");
    if (!control || overtime == details.tags.end()) {
        return;
    }
    Cursor cursor(overtime->second);
    control->increment_ms = milliseconds_in(cursor.take(cursor.rest().find(' ')));
    if (control->increment_ms >= 0 && same_word(cursor.rest(), " fischer")) {
        details.tags.erase(overtime);
        keep_tag(details, time_control_tag, time_control_text(*control));
    }
}

class SgfReader {
public:
    SgfReader(Cursor& cursor, FileGame& game, ks_seat black, SgfListener& listener)
        : m_cursor(cursor), m_game(game), m_black(black), m_listener(listener) {}

    void read() {
        do {
            m_cursor.skip_space();
            if (m_cursor.at_end() ||
                (m_depth > 0 && m_cursor.peek() == '(' && opens_another_game(m_cursor))) {
                throw sgf_cut_short();
            }
            if (is_letter(m_cursor.peek())) {
                m_written_name = m_cursor.take_while(is_letter);
            } else if (m_cursor.skip("[")) {
                const std::string value = take_sgf_value(m_cursor);
                attempt(m_game, [&] { take_property(without_blanks(value)); });
            } else {
                take_punctuation(m_cursor.take_character());
            }
        } while (m_depth > 0);
        attempt(m_game, [&] { m_listener.finish(); });
        join_increment(m_game.details);
    }

private:
    // What waits for the end of its node, because properties come in any order.
    struct Node {
        std::string comment;
        char mover = 0;                                              // 'b' or 'w'.
        std::array<std::int32_t, 2> left_ms{KS_UNTIMED, KS_UNTIMED}; // Black's, then White's.
    };

    void end_node() {
        m_listener.end_node();
        const Node node = std::exchange(m_node, Node());
        if (!node.comment.empty()) {
            add_comment(m_game, m_listener.moves(), node.comment);
        }
        const std::int32_t left_ms = node.left_ms.at(node.mover == 'b' ? 0 : 1);
        if (node.mover != 0 && left_ms != KS_UNTIMED && m_is_on_main_line) {
            if (const std::size_t length = m_listener.moves().size(); length > 0) {
                time_at(m_game, length - 1).left_ms = left_ms;
            }
        }
    }

    bool take_annotation(const std::string& name, std::string_view value) {
        if (name == "c") {
            m_node.comment.append("\n").append(value);
        } else if (name == "gc") {
            add_comment(m_game, {}, value);
        } else if (name == "bl" || name == "wl") {
            m_node.left_ms.at(name == "bl" ? 0 : 1) = milliseconds_in(value);
        } else if (name == "tm") {
            const std::optional<TimeControl> control = read_time_control(value);
            keep_tag(m_game.details, time_control_tag, control ? time_control_text(*control) : "");
        } else {
            return false;
        }
        return true;
    }

    void take_punctuation(std::string_view symbol) {
        m_depth = m_depth + (symbol == "(" ? 1 : 0) - (symbol == ")" ? 1 : 0);
        m_written_name = {};
        attempt(m_game, [&] {
            end_node();
            if (m_depth > deepest_variation) {
                throw variations_too_deep();
            }
            if (symbol == "(") {
                m_listener.open_branch();
            } else if (symbol == ")") {
                m_listener.close_branch();
                m_is_on_main_line = false;
            } else if (symbol != ";") {
                throw InvalidInput("\"{1}\" on line {2} is not SGF", symbol,
                                   m_cursor.line_number());
            }
        });
    }

    void take_property(std::string_view value) {
        constexpr std::array remarks{"n", "v"};
        // Marks on the board, and texts that may be as short as a move.
        constexpr std::array harmless{"cr", "tr", "sq", "ma", "sl", "tb", "tw", "dd", "vw", "ap",
                                      "gn", "us", "so", "an", "ru", "su", "on", "bt", "wt", "ca"};
        const std::string name = short_name(m_written_name);
        m_node.mover = name == "b" || name == "w" ? name.front() : m_node.mover;
        if (m_listener.take(name, value) || take_detail(name, value) ||
            take_annotation(name, value)) {
            return;
        }
        if (is_one_of(name, remarks)) {
            m_game.has_remarks = m_game.has_remarks || !value.empty();
        } else if (resembles_move(value) && !is_one_of(name, harmless)) {
            add_note(m_game.notes, m_cursor.line_number(),
                     left_out(quoted(m_written_name) + "[" + std::string(value) + "]"));
        }
    }

    bool take_detail(const std::string& name, std::string_view value) {
        GameDetails& details = m_game.details;
        const auto* tag = std::ranges::find_if(
            sgf_tags, [&](const auto& known) { return same_word(known.first, name); });
        if (name == "pb" || name == "pw") {
            details.names.at(name == "pb" ? m_black : 1 - m_black) = known_name(value);
        } else if (name == "ev") {
            details.event = known_name(value);
        } else if (name == "dt") {
            details.date = date_in(value);
        } else if (name == "re") {
            details.result = sgf_winner(value, m_black);
        } else if (tag != sgf_tags.end()) {
            keep_tag(details, tag->second, value);
        } else {
            return false;
        }
        return true;
    }

    Cursor& m_cursor;
    FileGame& m_game;
    ks_seat m_black;
    SgfListener& m_listener;
    std::string_view m_written_name;
    std::size_t m_depth = 0;
    Node m_node;
    bool m_is_on_main_line = true;
};

} // namespace

bool starts_bracketed_game(std::string_view text) {
    Cursor cursor(text);
    if (!cursor.skip("(")) {
        return false;
    }
    cursor.skip_space();
    if (!cursor.skip(";")) {
        return false;
    }
    cursor.take_while([](char symbol) { return symbol == ';' || is_blank(symbol); });
    const bool has_name = !cursor.take_while(is_letter).empty();
    cursor.skip_space();
    return has_name && cursor.peek() == '[';
}

InvalidInput variations_too_deep() {
    return InvalidInput("Variations may be nested up to {1} deep", deepest_variation);
}

void read_sgf_game(Cursor& cursor, FileGame& game, ks_seat black, SgfListener& listener) {
    game.line_number = cursor.line_number();
    try {
        SgfReader(cursor, game, black, listener).read();
    } catch (const InvalidInput& broken) {
        game.error = game.error.value_or(broken.cause());
    }
}

std::optional<StatedResult> sgf_winner(std::string_view value, ks_seat black) {
    Cursor cursor(value);
    const bool is_black = cursor.skip("b+");
    if (is_black || cursor.skip("w+")) {
        return StatedResult{.winner = is_black ? black : 1 - black,
                            .is_resignation = cursor.skip("r"),
                            .is_loss_on_time = cursor.skip("t")};
    }
    return same_word(value, "draw") || value == "0" ? StatedResult{} : result_in_points(value);
}

} // namespace kansosen
