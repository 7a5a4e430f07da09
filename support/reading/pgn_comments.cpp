#include "reading/pgn_comments.hpp"

#include "reading/annotations.hpp"
#include "reading/file_details.hpp"

namespace kansosen {
namespace {

// PGN has no escapes, so what would end a comment or be taken for more than words is written as in
// a URL. Gives the character that the text starts with in that way, or 0.
char escaped_at(std::string_view text) {
    return text.starts_with("%7D")   ? '}'
           : text.starts_with("%5B") ? '['
           : text.starts_with("%25") ? '%'
                                     : '\0';
}

std::string pgn_escaped(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        const bool looks_special = text.starts_with("[%") || text.starts_with("[}") ||
                                   text.starts_with("[[") || starts_with_pgn_tag(text);
        result += text.front() == '}'        ? "%7D"
                  : looks_special            ? "%5B"
                  : escaped_at(text) != '\0' ? "%25"
                                             : text.substr(0, 1);
    }
    return result;
}

void take_command(Cursor& cursor, PgnComment& comment) {
    const std::string name = lower_case(cursor.take_while(is_letter));
    const std::string_view value = cursor.take(cursor.rest().find(']'));
    cursor.take(1);
    cursor.take_while(is_gap);
    if (name == "clk" || name == "emt") {
        (name == "clk" ? comment.time.left_ms : comment.time.spent_ms) = milliseconds_in(value);
    } else {
        comment.has_other_commands = true;
    }
}

} // namespace

PgnComment read_pgn_comment(std::string_view within_braces) {
    PgnComment comment;
    const std::size_t last_bracket = within_braces.rfind(']');
    for (Cursor cursor(within_braces); !cursor.at_end();) {
        const bool may_be_closed = last_bracket != std::string_view::npos &&
                                   within_braces.size() - cursor.rest().size() < last_bracket;
        if (const char symbol = escaped_at(cursor.rest()); symbol != '\0') {
            comment.text += symbol;
            cursor.take(3);
        } else if (may_be_closed && cursor.skip("[%")) {
            take_command(cursor, comment);
        } else {
            comment.text += cursor.take(1);
        }
    }
    return comment;
}

std::string write_pgn_comment(std::string_view text, const MoveTime& time) {
    std::string parts;
    for (const auto& [name, value] :
         {std::pair("[%clk ", time.left_ms), {"[%emt ", time.spent_ms}}) {
        parts += value != KS_UNTIMED ? name + in_hours(value) + "] " : "";
    }
    parts = std::string(without_blanks(parts + pgn_escaped(text)));
    if (same_word(parts, "pass")) {
        return "{ " + parts + " }"; // Without the spaces it is a move.
    }
    return parts.empty() ? "" : "{" + parts + "}";
}

} // namespace kansosen
