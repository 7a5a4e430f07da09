// Gomoku, in which five or more in a row win. A move is the number of a point, or the swap.
#include "../../common/translations.hpp"
#include "board.hpp"
#include "course.hpp"

#include <kansosen/sdk/grid.hpp>
#include <kansosen/sdk/plugin.hpp>

namespace kansosen::gomoku {

class Gomoku {
public:
    // The seats keep their usual names, since a swap would make "Black" and "White" untrue.
    static GameInfo info() {
        return {.id = "gomoku",
                .name = translatable("Gomoku"),
                .summary = translatable("Be the first to get five stones in a row."),
                .rules = translatable(
                    "Black moves first. Take turns to put a stone on any empty point where the "
                    "lines meet. Stones never move.\n\n"
                    "Five of your stones in an unbroken row win: across, up or diagonally. So do "
                    "six or more. A full board is a draw.\n\n"
                    "Moving first is a large advantage, and the swap opening evens it out. The "
                    "first player places three stones: black, white and black. The second player "
                    "then either plays on as White, or swaps and takes Black. White moves next."),
                .options = {{.key = "size",
                             .label = translatable("Board"),
                             .default_value = "9",
                             .choices = {{"9", "9×9"}, {"15", "15×15"}},
                             .flags = KS_OPTION_CHANGES_GAME},
                            {.key = "swap",
                             .label = translatable("Swap opening"),
                             .help = translatable("The first player places three stones, and the "
                                                  "second chooses a colour."),
                             .type = KS_OPTION_FLAG,
                             .default_value = "false",
                             .flags = KS_OPTION_CHANGES_GAME}},
                .colors = {{KS_COLOR_BOARD, 0xFFE6BE78, 0xFFD4AA62},
                           {KS_COLOR_INK, 0xFF4A3315, 0xFF3E2A10},
                           {KS_COLOR_LABEL, 0xFF5C411C, 0xFF4A3315},
                           {KS_COLOR_SEAT_0, 0xFF1E2126, 0xFF1A1D21},
                           {KS_COLOR_SEAT_1, 0xFFFAF8F2, 0xFFF4F1EA},
                           {KS_COLOR_HIGHLIGHT, 0xFFD93A2B, 0xFFD93A2B}}};
    }

    static Gomoku set_up(const Settings& settings, Random& /*random*/) {
        return {Board(static_cast<int>(settings.integer("size"))),
                settings.flag("swap") ? Swap::offered : Swap::none};
    }

    void check_start(const Settings& settings) const {
        if (m_board.stones() > 0) {
            throw InvalidInput("Gomoku starts with an empty board");
        }
        if ((settings.is_stated("size") && settings.integer("size") != m_board.size()) ||
            (settings.is_stated("swap") && settings.flag("swap") != (m_swap == Swap::offered))) {
            throw InvalidInput("The start does not match the game's options");
        }
    }

    // The board, and then "swap" until the second player has chosen, or "swapped" after a swap.
    static Gomoku parse(std::string_view text) {
        const std::vector<std::string_view> words = split_words(text);
        Gomoku game(Board::parse(words.empty() ? "" : words[0]), Swap::none);
        const Board& board = game.m_board;
        if (words.size() == 2 && words[1] == "swap" && board.stones() <= opening_stones) {
            game.m_swap = Swap::offered;
        } else if (words.size() == 2 && words[1] == "swapped" && board.stones() >= opening_stones) {
            game.m_swap = Swap::taken;
        } else if (words.size() > 1) {
            throw InvalidInput("Only \"swap\" may follow a board of up to three stones, and only "
                               "\"swapped\" a board of three or more");
        }
        if (board.stones(white) != board.stones() / 2) {
            throw InvalidInput("Black must have as many stones as White, or one more");
        }
        if (board.five_of(game.next_color())) {
            throw InvalidInput("A stone was played after five in a row");
        }
        game.m_is_won = board.five_of(game.last_color()).has_value();
        return game;
    }

    [[nodiscard]] std::string text() const {
        const char* const other_word = m_swap == Swap::taken ? " swapped" : "";
        return m_board.text() + (m_swap == Swap::offered ? " swap" : other_word);
    }

    [[nodiscard]] std::uint64_t hash() const {
        return mix(m_board.hash() + static_cast<std::uint64_t>(m_swap));
    }

    [[nodiscard]] Seat to_move() const {
        if (m_is_won || m_board.stones() == m_board.points()) {
            return nobody;
        }
        return is_in_opening() ? 0 : seat_of(next_color());
    }

    void legal_moves(MoveList& moves) const {
        m_board.list_empty_points(moves);
        if (may_swap()) {
            moves.add(swap_move());
        }
    }

    void play(Move move) {
        if (may_swap()) {
            m_swap = move == swap_move() ? Swap::taken : Swap::none;
        }
        if (move != swap_move()) {
            m_board.put(next_color(), move);
            m_is_won = m_board.five_through(last_color(), move).has_value();
        }
    }

    [[nodiscard]] Outcome outcome() const {
        return m_is_won ? Outcome::won_outright(seat_of(last_color())) : Outcome::draw();
    }

    static Text win_reason() { return translatable("five in a row"); }

    [[nodiscard]] std::string move_text(Move move) const {
        return move == swap_move() ? "swap"
                                   : square_name(move % m_board.size(), move / m_board.size());
    }

    [[nodiscard]] Text move_name(Move move) const {
        return move == swap_move() ? Text("the swap") : Text(move_text(move));
    }

    [[nodiscard]] std::vector<Tap> taps(Move move) const {
        if (move != swap_move()) {
            return {Tap::place(move)};
        }
        return {
            Tap::choice(0, Text("Swap")).with_prompt(Text("Play White, or swap to take Black"))};
    }

    [[nodiscard]] Text why_illegal(const std::vector<Target>& taps) const {
        return {translatable("There is already a stone on {1}"), move_text(taps.back())};
    }

    void view(View& view) const {
        const int size = m_board.size();
        Grid grid(view, size, size, {.rows_from_bottom = true, .on_lines = true});
        for (int point = 0; point < m_board.points(); ++point) {
            if (m_board.has(black, point)) {
                grid.put(point, stone(black), Text("black stone"));
            } else if (m_board.has(white, point)) {
                grid.put(point, stone(white), Text("white stone"));
            } else {
                grid[point].name = Text("{1}, empty", grid[point].name);
            }
        }
        for (Label& coordinate : view.labels) {
            coordinate.height = size == 9 ? 0.27F : 0.31F;
            coordinate.center.x =
                std::max(coordinate.center.x, 0.24F); // So that two digits clear the edge.
        }
        const int low = size == 9 ? 2 : 3;
        const int high = size - 1 - low;
        for (const int star : {low * size + low, low * size + high, m_board.points() / 2,
                               high * size + low, high * size + high}) {
            view.lines.push_back({grid.center(star), grid.center(star), 0.2F, KS_COLOR_INK});
        }
        if (const std::optional<Five> five = m_board.five_of(last_color())) {
            grid.strike(five->first, five->last);
        }
        view.status = status();
    }

    static std::vector<CourseLesson> course_lessons() { return whole_course(); }

private:
    // Once a swap is declined, the game is like one that never offered it.
    enum class Swap : std::uint8_t { none, offered, taken };

    static constexpr int opening_stones = 3;

    Gomoku(const Board& board, Swap swap) : m_board(board), m_swap(swap) {}

    [[nodiscard]] Move swap_move() const { return m_board.points(); }
    [[nodiscard]] Color next_color() const { return m_board.stones() % 2 == 0 ? black : white; }
    [[nodiscard]] Color last_color() const { return next_color() == black ? white : black; }

    [[nodiscard]] Seat seat_of(Color color) const {
        return (color == black) == (m_swap == Swap::taken) ? 1 : 0;
    }

    [[nodiscard]] bool is_in_opening() const {
        return m_swap == Swap::offered && m_board.stones() < opening_stones;
    }

    [[nodiscard]] bool may_swap() const {
        return m_swap == Swap::offered && m_board.stones() == opening_stones;
    }

    // In a swap a stone changes its owner, and keeps its colour.
    [[nodiscard]] Piece stone(Color color) const {
        return {.owner = seat_of(color),
                .scale = 1.1F,
                .color = color == black ? KS_COLOR_SEAT_0 : KS_COLOR_SEAT_1};
    }

    [[nodiscard]] Text status() const {
        if (to_move() == nobody) {
            return {};
        }
        if (is_in_opening()) {
            return next_color() == black
                       ? Text("Opening stone {1} of 3: black", m_board.stones() + 1)
                       : Text("Opening stone 2 of 3: white");
        }
        return next_color() == black ? Text("Black to play") : Text("White to play");
    }

    Board m_board;
    Swap m_swap;
    bool m_is_won = false;
};

} // namespace kansosen::gomoku

KANSOSEN_PLUGIN({.name = kansosen::translatable("Gomoku"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                game<kansosen::gomoku::Gomoku>())
