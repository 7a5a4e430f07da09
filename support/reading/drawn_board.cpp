#include "reading/drawn_board.hpp"

#include <array>
#include <kansosen/sdk/text.hpp>

namespace kansosen {
namespace {

constexpr std::size_t shortest_side = 4;
constexpr std::size_t longest_side = 21; // With labels.
constexpr std::size_t longest_drawn_line = 400;

bool is_frame(std::string_view symbol) {
    // With the spaces of web pages and Japanese text, and the parts of an emoji's digit.
    constexpr std::array marks{" ", "\t", "|",      ",",      ";",      ":",     "[",
                               "]", "\"", "\u00A0", "\u3000", "\uFE0F", "\u20E3"};
    return (symbol >= "─" && symbol <= "╿") || is_one_of(symbol, marks);
}

bool is_dashes(const DrawnRow& cells) {
    return std::ranges::all_of(cells, [](std::string_view cell) {
        return !cell.empty() && cell.find_first_not_of('-') == std::string_view::npos;
    });
}

// "+---+---+", "=======" or "├───┼───┤".
bool is_rule(std::string_view line) {
    const DrawnRow cells = symbols_in(line);
    const auto count = [&](std::string_view symbol) { return std::ranges::count(cells, symbol); };
    return cells.empty() ? line.find("─") != std::string_view::npos
                         : count("+") + count("-") + count("=") == std::ssize(cells) &&
                               (count("=") > 0 || (count("+") > 0 && count("-") > 0));
}

// 1 for "a b c" or "1 2 3", -1 for the same backwards, and 0 for anything else.
int direction_of(DrawnRow labels) {
    std::erase(labels, "");
    if (labels.size() < shortest_side ||
        std::ranges::any_of(labels, [](std::string_view label) { return label.size() > 1; })) {
        return 0;
    }
    const int step = labels[1][0] - labels[0][0];
    for (std::size_t i = 1; i < labels.size(); ++i) {
        if (labels[i][0] - labels[i - 1][0] != step) {
            return 0;
        }
    }
    const char lowest = lower_case((step > 0 ? labels.front() : labels.back())[0]);
    return (step == 1 || step == -1) && (lowest == 'a' || lowest == '1' || lowest == '0') ? step
                                                                                          : 0;
}

void drop_row_labels(DrawnBoard& board) {
    for (const bool is_left : {true, false}) {
        DrawnRow edge;
        for (const DrawnRow& row : board.rows) {
            edge.push_back(is_left ? row.front() : row.back());
        }
        if (const int direction = direction_of(edge); direction != 0) {
            board.counts_down = direction < 0;
            for (DrawnRow& row : board.rows) {
                row.erase(is_left ? row.begin() : row.end() - 1);
            }
        }
    }
}

class RowGatherer {
public:
    // False if the board has ended before this line.
    bool take(DrawnRow cells) {
        if (const int direction = direction_of(cells); direction != 0) {
            m_has_ended = !m_board.rows.empty();
            m_board.is_mirrored = direction < 0;
            m_columns = cells.size() - std::ranges::count(cells, "");
            return true;
        }
        // Programs print the score and the side to move beside the board.
        if (m_columns > 0 && cells.size() > m_columns + 1 && cells[0].size() == 1 &&
            is_digit(cells[0][0])) {
            cells.resize(m_columns + 1);
        }
        if (cells.size() < shortest_side || (!is_dashes(cells) && !settle_width(cells.size()))) {
            return false;
        }
        if (m_width == 0 || cells.size() == m_width) {
            m_board.rows.push_back(std::move(cells));
        }
        return true;
    }

    [[nodiscard]] bool has_ended() const {
        return m_has_ended || m_board.rows.size() > longest_side;
    }

    std::optional<DrawnBoard> finish() {
        if (m_board.rows.size() < shortest_side || m_board.rows.size() > longest_side ||
            !settle_width(m_width != 0 ? m_width : m_board.rows[1].size())) {
            return std::nullopt;
        }
        drop_row_labels(m_board);
        return std::move(m_board);
    }

private:
    // A line of dashes is an empty row if it is as long as the others, and otherwise a rule.
    bool settle_width(std::size_t width) {
        if (m_width == 0 && width >= shortest_side && width <= longest_side) {
            m_width = width;
            std::erase_if(m_board.rows, [&](const DrawnRow& row) { return row.size() != width; });
        }
        return width == m_width;
    }

    DrawnBoard m_board;
    std::size_t m_width = 0;
    std::size_t m_columns = 0; // As their labels count them.
    bool m_has_ended = false;
};

} // namespace

DrawnRow symbols_in(std::string_view line) {
    DrawnRow cells;
    for (Cursor cursor(line); !cursor.at_end();) {
        if (const std::string_view symbol = cursor.take_character(); !is_frame(symbol)) {
            cells.push_back(symbol);
        }
    }
    return cells;
}

DrawnRow fields_in(std::string_view line) {
    const std::size_t first = line.find_first_of("\t,;|");
    if (first == std::string_view::npos) {
        return split_words(line);
    }
    const char separator = line[first];
    DrawnRow cells;
    for (Cursor cursor(line); true;) {
        cells.push_back(without_blanks(cursor.take(cursor.rest().find(separator))));
        if (cursor.take(1).empty()) {
            break;
        }
    }
    // Bars stand around a row too.
    if (separator == '|' && cells.back().empty()) {
        cells.pop_back();
        cells.erase(cells.begin(), cells.begin() + (cells.front().empty() ? 1 : 0));
    }
    return cells;
}

std::optional<DrawnBoard> take_drawn_board(Cursor& lines, DrawnRow (*cells_in)(std::string_view)) {
    RowGatherer rows;
    Cursor taken = lines;
    for (std::size_t rules = 0, count = 0;
         rules <= 2 && count < 3 * longest_side && !taken.at_end() && !rows.has_ended(); ++count) {
        Cursor ahead(taken.rest().substr(0, longest_drawn_line + 1));
        const std::string_view line = ahead.take_line();
        rules = is_rule(line) ? rules + 1 : 0;
        if (line.size() > longest_drawn_line || (rules == 0 && !rows.take(cells_in(line)))) {
            break;
        }
        taken.take_line();
    }
    std::optional<DrawnBoard> board = rows.finish();
    if (board) {
        board->text = lines.take(lines.rest().size() - taken.rest().size());
    }
    return board;
}

} // namespace kansosen
