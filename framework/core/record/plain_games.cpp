#include "core/record/plain_games.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/line_marks.hpp"
#include "core/record/move_list.hpp"
#include "reading/drawn_board.hpp"
#include "reading/file_details.hpp"
#include "reading/links.hpp"
#include "reading/noted_games.hpp"

namespace kansosen {
namespace {

// A spreadsheet saves an empty row as its separators, and a chat puts fences around code.
bool is_blank_row(std::string_view line) {
    return line.find_first_not_of(" \t,;`") == std::string_view::npos;
}

class PlainReader {
public:
    PlainReader(const Game& game, std::string_view text,
                const std::function<void(GameInFile)>& visit)
        : m_game(game), m_format(game, WrittenWords::may_be_remarks), m_lines(text),
          m_found(visit) {}

    void read() {
        while (!m_lines.at_end()) {
            if (!take_diagram()) {
                m_line_number = m_lines.line_number();
                take_entry(trimmed(m_lines.take_line()));
            }
        }
        close_game();
        if (m_details != GameDetails()) {
            open_game([&] { return m_format.read(""); });
            close_game();
        }
        m_found.finish();
    }

private:
    enum class Layout {
        apart, // An empty line has followed the open game, or there is none.
        one_line,
        drawn, // A board, which moves may follow.
        many_lines
    };

    void take_entry(std::string_view entry) {
        if (Cursor counted(entry); counted.skip("#") && take_number(counted, 4) &&
                                   is_gap(counted.peek()) && try_reading(counted.rest())) {
            close_game();
            take_moves(trimmed(counted.rest()));
        } else if (is_blank_row(entry) || entry.starts_with('#')) {
            if (const auto game =
                    entry.starts_with('#') ? try_reading(entry.substr(1)) : std::nullopt;
                game && game->length() > 0) {
                note(left_out(entry));
            }
            m_layout = m_layout == Layout::drawn ? m_layout : Layout::apart;
        } else if (starts_with_row_number(entry, 1) && starts_with_row_number(m_lines.rest(), 2)) {
            take_numbered_rows(entry);
        } else if (starts_with_pgn_tag(entry)) {
            take_tags(entry);
        } else if (const std::vector<std::string_view> links = links_in(entry); !links.empty()) {
            take_links(entry, links);
        } else if (!names_side_to_move(entry)) {
            take_moves(with_numbered_lines(entry));
        }
    }

    void note(Text text) {
        if (m_open) {
            add_note(m_open->notes, m_line_number, std::move(text));
        } else {
            m_found.note(m_line_number, std::move(text));
        }
    }

    // A spreadsheet's rows, whose first cells count the moves.
    void take_numbered_rows(std::string_view first) {
        std::string moves = "1. " + std::string(first.substr(2));
        for (std::int64_t row = 2; starts_with_row_number(m_lines.rest(), row); ++row) {
            const std::string number = std::to_string(row);
            moves.append(" " + number + ". ").append(m_lines.take_line().substr(number.size() + 1));
        }
        close_game();
        take_moves(moves);
        note("The first column was read as the moves' numbers");
    }

    [[nodiscard]] std::optional<LineOfPlay> try_reading(std::string_view entry) const {
        try {
            return m_format.read(entry);
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    // The game is offered the rows with slashes between them, as positions are usually written.
    bool take_diagram() {
        Cursor ahead = m_lines;
        const std::optional<DrawnBoard> board = take_drawn_board(ahead, &symbols_in);
        if (!board) {
            return false;
        }
        std::vector<std::string> rows;
        for (const DrawnRow& cells : board->rows) {
            rows.push_back(join({cells.begin(), cells.end()}, ""));
        }
        const std::string text = join(rows, "/");
        const auto is_game = [&](std::string_view row) { return try_reading(row).has_value(); };
        // Rows that the game refuses are one bad board, unless they look like lines of moves.
        if (!is_game(text + ";") &&
            (m_layout == Layout::many_lines ||
             (m_layout == Layout::one_line && m_open && m_open->line) ||
             starts_with_pgn_tag(board->text) || move_numbers_in(board->text).front() == 1 ||
             std::ranges::any_of(split(trimmed(board->text), '\n'), is_game))) {
            return false;
        }
        m_line_number = std::exchange(m_lines, ahead).line_number();
        open_game([&] { return LineOfPlay(m_game, m_game.parse(text)); });
        m_layout = Layout::drawn;
        return true;
    }

    // "Red to move" under a board that shows as much.
    [[nodiscard]] bool names_side_to_move(std::string_view entry) const {
        if (m_layout != Layout::drawn || !m_open || !m_open->line ||
            m_open->line->current().is_over()) {
            return false;
        }
        const char* side = m_game.table().seat_names[m_open->line->current().to_move()];
        return same_word(entry.substr(0, entry.find('.')), lower_case(side) + " to move");
    }

    void take_tags(std::string_view entry) {
        close_game();
        for (Cursor cursor(entry); !cursor.at_end(); cursor.skip_space()) {
            if (!starts_with_pgn_tag(cursor.rest())) {
                return take_moves(with_numbered_lines(cursor.rest()));
            }
            try {
                take_tag(take_pgn_tag(cursor));
            } catch (const InvalidInput&) {
                m_found.note(m_line_number, left_out(entry));
            }
        }
    }

    void take_tag(const PgnTag& tag) {
        for (const Seat seat : {0, 1}) {
            if (same_word(tag.name, lower_case(m_game.table().seat_names[seat]))) {
                m_details.names.at(seat) = known_name(tag.value);
                return;
            }
        }
        if (is_one_of(tag.name, std::array{"fen", "position"})) {
            m_start = tag.value + ";";
        } else if (!same_word(tag.name, "setup")) {
            take_detail(m_details, tag);
        }
    }

    void take_links(std::string_view entry, const std::vector<std::string_view>& links) {
        close_game();
        std::size_t used = 0;
        for (const std::string_view link : links) {
            std::vector<std::string> parts;
            for (const LinkField& field : fields_of(link)) {
                if (field.names_a_game() && !field.value.empty()) {
                    // A position goes before the moves that are played from it.
                    parts.insert(field.name.starts_with("move") ? parts.end() : parts.begin(),
                                 field.value);
                }
            }
            if (!parts.empty()) {
                open_game([&] { return m_format.read(join(parts, ";")); });
                used += link.size();
            }
        }
        close_game();
        if (used < entry.size()) {
            m_found.note(m_line_number,
                         used == 0 ? left_out(entry) : Text("Only the link in this line was read"));
        }
    }

    // Numbers before whole games count the games, and others count moves.
    std::string with_numbered_lines(std::string_view first) {
        constexpr std::size_t most_lines = KS_MAX_PLIES;
        std::string moves(first);
        std::vector<std::int64_t> numbers = move_numbers_in(first.substr(first.find(';') + 1));
        if (numbers.front() == 0) {
            return moves;
        }
        if (const auto game = numbers.size() == 1 ? try_reading(first) : std::nullopt;
            game && turns_in(game->moves()) > 2) {
            return moves;
        }
        for (Cursor ahead = m_lines; m_lines.line_number() < m_line_number + most_lines;) {
            ahead.skip_space();
            const std::string_view line = trimmed(ahead.take_line());
            const std::int64_t last = std::exchange(numbers, move_numbers_in(line)).back();
            const bool is_reply = numbers.front() == last && line.find("...") < 5;
            if (!is_reply && (numbers.front() <= last || numbers.front() > last + 2)) {
                break;
            }
            moves.append(" ").append(line);
            m_lines = ahead;
        }
        return moves;
    }

    void take_moves(std::string_view entry) {
        BareMoves bare = without_results(entry);
        if (!take_legal_moves(bare.moves)) {
            const BareMoves barer = without_remarks(bare);
            if (barer.moves != bare.moves && !trimmed(barer.moves).empty() &&
                take_legal_moves(barer.moves)) {
                bare = barer;
            } else {
                open_game([&] { return m_format.read(m_start + bare.moves); });
            }
        }
        std::optional<StatedResult>& result = m_open.value().details.result;
        result = bare.result ? bare.result : result;
        for (const std::string& part : bare.left_out) {
            note(left_out(part));
        }
    }

    // As more of the open game, or as another.
    bool take_legal_moves(const std::string& moves) {
        const bool may_go_on = m_layout == Layout::drawn || m_layout == Layout::many_lines;
        std::optional<LineOfPlay> alone = try_reading(m_start + moves);
        if ((may_go_on || !alone) && go_on(moves)) {
            m_layout = Layout::many_lines;
            return true;
        }
        if (!alone) {
            return false;
        }
        const bool may_be_one_game = !m_has_doubted_lines && move_numbers_in(moves).front() == 0 &&
                                     (m_layout == Layout::many_lines ||
                                      (m_layout == Layout::one_line && could_go_on(moves)));
        open_game([&] { return std::move(*alone); });
        if (may_be_one_game) {
            m_has_doubted_lines = true;
            note(lines_read_apart());
        }
        return true;
    }

    bool go_on(std::string_view moves) {
        if (!m_open || !m_open->line ||
            (m_open->line->length() > 0 && move_numbers_in(moves).front() == 1)) {
            return false;
        }
        LineOfPlay& line = *m_open->line;
        const std::size_t before = line.length();
        try {
            play_written_moves(line, moves, WrittenWords::may_be_remarks);
        } catch (const Error&) {
            line.truncate(before);
        }
        return line.length() > before;
    }

    bool could_go_on(std::string_view moves) {
        const std::size_t before = m_open && m_open->line ? m_open->line->length() : 0;
        if (!go_on(moves)) {
            return false;
        }
        m_open.value().line.value().truncate(before);
        return true;
    }

    void open_game(const std::function<LineOfPlay()>& read_line) {
        close_game();
        GameInFile found{.line_number = m_line_number, .details = std::exchange(m_details, {})};
        try {
            found.line = read_line();
        } catch (const Error& failure) {
            found.error = message_of(failure);
        }
        m_open = std::move(found);
        m_layout = Layout::one_line;
        m_start.clear();
    }

    void close_game() {
        if (std::optional<GameInFile> open = std::exchange(m_open, std::nullopt)) {
            m_found.add(std::move(*open));
        }
        m_layout = Layout::apart;
    }

    const Game& m_game;
    MoveListFormat m_format;
    Cursor m_lines;
    std::size_t m_line_number = 1;
    NotedGames<GameInFile> m_found;
    std::optional<GameInFile> m_open;
    Layout m_layout = Layout::apart;
    // From tags, for the next game.
    GameDetails m_details;
    std::string m_start;
    bool m_has_doubted_lines = false;
};

} // namespace

void read_plain_games(const Game& game, std::string_view text,
                      const std::function<void(GameInFile)>& visit) {
    PlainReader(game, text, visit).read();
}

} // namespace kansosen
