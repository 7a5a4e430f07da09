// The Generic Game Format: "(;GM[Othello]BO[8 ... *]B[F5//1.2]W[D6];)".
#include "details.hpp"
#include "dialects.hpp"
#include "reading/annotations.hpp"

namespace kansosen::othello {
namespace {

// GGF has no escapes, and other programs stop at any ']', so one in a name is written as in a URL.
std::string ggf_escaped(std::string_view text) {
    std::string result;
    const std::string line = on_one_line(text);
    for (std::size_t at = 0; at < line.size(); ++at) {
        const std::string_view next = std::string_view(line).substr(at, 3);
        result += line[at] == ']'                  ? "%5D"
                  : next == "%5D" || next == "%25" ? "%25"
                                                   : next.substr(0, 1);
    }
    return result;
}

std::string ggf_unescaped(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        const std::size_t extra = text.starts_with("%5D") || text.starts_with("%25") ? 2
                                  : text.starts_with("\\]")                          ? 1
                                                                                     : 0;
        result += extra == 0 || text.starts_with("%25") ? text.front() : ']';
        text.remove_prefix(extra);
    }
    return known_name(result);
}

InvalidInput ggf_cut_short() {
    return InvalidInput("The game is cut short. In GGF it ends with \";)\"");
}

// After the '['. Other programs leave a ']' in a name as it is, so a value ends at the last one
// before the next property.
std::string_view take_ggf_value(Cursor& cursor) {
    const std::string_view rest = cursor.rest();
    std::size_t end = rest.find(']');
    const std::string_view first = rest.substr(0, end);
    const std::size_t line_end = first.find('\n');
    if (end == std::string_view::npos || (line_end != std::string_view::npos &&
                                          first.find("(;", line_end) != std::string_view::npos)) {
        cursor.take(line_end);
        throw ggf_cut_short();
    }
    for (std::size_t at = end + 1; at < rest.size() && rest[at] != '[' && rest[at] != '\n'; ++at) {
        end = rest[at] == ']' ? at : end;
    }
    cursor.take(end + 1);
    return without_blanks(rest.substr(0, end));
}

// "8", "s8r20" or "8k".
void check_ggf_type(std::string_view type) {
    Cursor cursor(type);
    cursor.take_while(is_letter);
    require_our_size(cursor.take_while(is_digit));
    if (type.find_first_of("aA") != std::string_view::npos) {
        refuse_anti_game();
    }
    if (type.find_first_of("kK") != std::string_view::npos) {
        refuse_komi_game();
    }
}

std::optional<StatedResult> ggf_result(std::string_view value) {
    const std::optional<double> margin = leading_number(value);
    // Edax gives -127 to a game that is not finished.
    if (!margin || std::abs(*margin) > square_count) {
        return std::nullopt;
    }
    StatedResult result = result_by_margin(*margin);
    result.is_resignation = result.winner != nobody && lower_case(value).ends_with(":r");
    result.is_loss_on_time = result.winner != nobody && lower_case(value).ends_with(":t");
    return result;
}

// The properties for both sides' clock and for each one's own, and how their tags' names start.
constexpr std::array<std::pair<const char*, const char*>, 3> ggf_clocks{
    {{"TI", ""}, {"TB", "Black"}, {"TW", "White"}}};

// Takes the next part of a value such as "05:00//02:00" or "F5/0.5/1.2".
std::string_view take_ggf_part(Cursor& cursor) {
    const std::string_view part = cursor.take(cursor.rest().find('/'));
    cursor.take(1);
    return without_blanks(part);
}

void keep_ggf_clock(GameDetails& details, const std::string& side, std::string_view value) {
    Cursor cursor(value);
    const std::int32_t initial = milliseconds_in(take_ggf_part(cursor));
    const std::int32_t increment = std::max(milliseconds_in(take_ggf_part(cursor)), 0);
    const std::int32_t grace = milliseconds_in(take_ggf_part(cursor));
    if (initial > 0) {
        keep_tag(details, side + time_control_tag, time_control_text({initial, increment}));
        keep_tag(details, side + "GraceTime", grace > 0 ? in_seconds(grace) : "");
    }
}

// Empty if that side has no clock.
std::string ggf_clock_text(const GameDetails& details, const std::string& side) {
    const auto part = [](std::int32_t milliseconds) {
        const std::string text = milliseconds > 0 ? in_hours(milliseconds) : "";
        return text.substr(text.starts_with("0:") ? 2 : 0);
    };
    const std::optional<TimeControl> control =
        time_control_in(details.tags, side + time_control_tag);
    const TimeControl grace =
        time_control_in(details.tags, side + "GraceTime").value_or(TimeControl());
    return control ? part(control->initial_ms) + "/" + part(control->increment_ms) + "/" +
                         part(grace.initial_ms)
                   : "";
}

class GgfGame {
public:
    explicit GgfGame(FileGame& game) : m_game(game) {}

    void take(const std::string& name, std::string_view value) {
        if (name == "b" || name == "w") {
            take_move(name == "b" ? black : white, value);
        } else if (name == "bo") {
            take_board(value);
        } else if (name == "gm") {
            require_othello(value);
        } else if (name == "ty") {
            check_ggf_type(value);
        } else if (name == "km") {
            require_no_komi(value);
        } else if ((name == "kb" || name == "kw") && !value.empty()) {
            refuse_komi_game();
        } else {
            take_detail(name, value);
        }
    }

    void finish() { m_line.copy_to(m_game); }

private:
    void take_move(Seat seat, std::string_view value) {
        Cursor cursor(value);
        const std::string_view written = take_ggf_part(cursor);
        const std::optional<int> move = move_named(written);
        if (!move) {
            throw m_line.refusal(written);
        }
        const std::size_t length = m_line.moves().size();
        m_line.play_as(seat, *move);
        const bool has_evaluation = !take_ggf_part(cursor).empty();
        m_game.has_remarks = m_game.has_remarks || has_evaluation;
        const std::int32_t spent = milliseconds_in(take_ggf_part(cursor));
        if (spent != KS_UNTIMED && m_line.moves().size() > length) {
            time_at(m_game, m_line.moves().size() - 1).spent_ms = spent;
        }
    }

    void take_board(std::string_view value) {
        if (!m_line.moves().empty()) {
            throw InvalidInput("The board is set up after the first move");
        }
        Cursor cursor(value);
        require_our_size(cursor.take_while(is_digit));
        std::string squares;
        for (cursor.skip_space(); !cursor.at_end(); cursor.skip_space()) {
            squares += cursor.take(1);
        }
        m_line = value.empty() ? GameLine() : GameLine(Diagram::parse(squares));
    }

    void take_detail(const std::string& name, std::string_view value) {
        GameDetails& details = m_game.details;
        const auto* clock = std::ranges::find_if(
            ggf_clocks, [&](const auto& known) { return same_word(known.first, name); });
        if (clock != ggf_clocks.end()) {
            keep_ggf_clock(details, clock->second, value);
        } else if (name == "pb" || name == "pw") {
            details.names[name == "pb" ? black : white] = ggf_unescaped(value);
        } else if (name == "pc") {
            details.event = ggf_unescaped(value);
        } else if (name == "dt") {
            details.date = date_in(value);
        } else if (name == "re") {
            details.result = ggf_result(value);
        } else if (name == "rb" || name == "rw") {
            keep_tag(details, name == "rb" ? "BlackElo" : "WhiteElo", ggf_unescaped(value));
        } else if (square_named(value.substr(0, value.find('/')))) {
            add_note(m_game.notes, m_game.line_number, left_out(name + "[" + quoted(value) + "]"));
        }
    }

    FileGame& m_game;
    GameLine m_line;
};

// The cursor is at the game's '(', and stops within the game or just after it.
void read_ggf_game(Cursor& cursor, FileGame& game) {
    GgfGame builder(game);
    cursor.take(1);
    while (true) {
        cursor.take_while([](char symbol) { return symbol == ';' || is_blank(symbol); });
        cursor.skip_space();
        if (cursor.skip(")")) {
            return builder.finish();
        }
        const std::string name = lower_case(cursor.take_while(is_letter));
        cursor.skip_space();
        if (name.empty() || !cursor.skip("[")) {
            throw ggf_cut_short();
        }
        const std::string_view value = take_ggf_value(cursor);
        attempt(game, [&] { builder.take(name, value); });
    }
}

std::string ggf_result_text(const std::optional<StatedResult>& result) {
    if (!result) {
        return "?";
    }
    // An odd margin is no count of discs, so it says who won and nothing more.
    const int margin = margin_of(*result).value_or(result->winner == nobody  ? 0
                                                   : result->winner == black ? 1
                                                                             : -1);
    return (margin < 0 ? "" : "+") + std::to_string(margin) + ".000" +
           (result->is_resignation    ? ":r"
            : result->is_loss_on_time ? ":t"
                                      : "");
}

} // namespace

FileGame read_ggf(Cursor& cursor) {
    FileGame game{.line_number = cursor.line_number()};
    try {
        read_ggf_game(cursor, game);
    } catch (const InvalidInput& broken) {
        game.error = game.error.value_or(broken.cause());
    }
    return game;
}

std::string write_ggf(const FileGame& game) {
    const GameDetails& details = game.details;
    std::string text = "(;GM[Othello]";
    const auto put = [&](const char* name, const std::string& value) {
        text += name + ("[" + value + "]");
    };
    put("PC", ggf_escaped(details.event));
    if (std::string date = details.date; !date.empty()) {
        std::ranges::replace(date, '-', '.');
        put("DT", ggf_escaped(date));
    }
    put("PB", ggf_escaped(details.names[black]));
    put("PW", ggf_escaped(details.names[white]));
    for (const auto& [name, tag] : {std::pair("RB", "BlackElo"), {"RW", "WhiteElo"}}) {
        if (const auto rating = details.tags.find(tag); rating != details.tags.end()) {
            put(name, ggf_escaped(rating->second));
        }
    }
    for (const auto& [name, side] : ggf_clocks) {
        if (const std::string clock = ggf_clock_text(details, side); !clock.empty()) {
            put(name, clock);
        }
    }
    put("RE", ggf_result_text(details.result));
    put("TY", "8");
    const Diagram start = Diagram::parse(game.start);
    std::string board = start.text();
    std::ranges::replace(board, 'X', '*');
    put("BO", "8 " + board);
    Seat seat = start.turn;
    for (std::size_t ply = 0; ply < game.moves.size(); ++ply) {
        const int move = game.moves[ply];
        const std::int32_t spent = ply < game.times.size() ? game.times[ply].spent_ms : KS_UNTIMED;
        put(seat == black ? "B" : "W", (move == pass_move ? "PA" : square_text(move)) +
                                           (spent != KS_UNTIMED ? "//" + in_seconds(spent) : ""));
        seat = other(seat);
    }
    return text + ";)\n";
}

} // namespace kansosen::othello
