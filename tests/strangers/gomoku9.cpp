// Five or more in a row on 9 by 9 points: rules and a board only.
#include <kansosen/kansosen.hpp>

using namespace kansosen;

namespace {

constexpr int width = 9;
constexpr int point_count = width * width;
constexpr std::string_view symbols = "-XO";

class Gomoku {
public:
    static GameInfo info() {
        return {
            .id = "gomoku9",
            .name = "Gomoku 9×9",
            .summary = "Be the first with five stones in a row.",
            .rules =
                "Take turns to place a stone. Five or more in a row win. A full board is a draw.",
            .seat_names = {"Black", "White"}};
    }

    static Gomoku parse(std::string_view text) {
        const std::string marks = parse_symbols(parse_words<1>(text)[0], point_count, "XO-");
        const auto black = std::ranges::count(marks, 'X');
        const auto white = std::ranges::count(marks, 'O');
        if (black != white && black != white + 1) {
            throw InvalidInput("Black must have as many stones as White, or one more");
        }
        Gomoku game;
        game.m_played = static_cast<int>(black + white);
        for (int point = 0; point < point_count; ++point) {
            game.m_stones[point] = static_cast<std::uint8_t>(symbols.find(marks[point]));
        }
        game.find_first_row();
        return game;
    }

    [[nodiscard]] std::string text() const {
        std::string marks;
        for (const std::uint8_t stone : m_stones) {
            marks += symbols[stone];
        }
        return marks;
    }

    [[nodiscard]] Seat to_move() const {
        return m_row_from >= 0 || m_played == point_count ? nobody : m_played % 2;
    }

    [[nodiscard]] Outcome outcome() const {
        return m_row_from < 0 ? Outcome::draw() : Outcome::won_outright(m_stones[m_row_from] - 1);
    }

    static Text win_reason() { return "five in a row"; }
    static std::string move_text(Move point) { return square_name(point % width, point / width); }

    void legal_moves(MoveList& moves) const {
        for (int point = 0; point < point_count; ++point) {
            if (m_stones[point] == 0) {
                moves.add(point);
            }
        }
    }

    void play(Move point) {
        m_stones[point] = static_cast<std::uint8_t>(1 + m_played++ % 2);
        if (find_row_through(point)) {
            find_first_row(); // The same row as parse() finds.
        }
    }

    void view(View& view) const {
        Grid grid(view, width, width);
        for (int point = 0; point < point_count; ++point) {
            if (const int stone = m_stones[point]; stone != 0) {
                grid.put(point, {.owner = stone - 1}, stone == 1 ? "Black" : "White");
            }
        }
        if (m_row_from >= 0) {
            grid.strike(m_row_from, m_row_to);
        }
    }

private:
    [[nodiscard]] int run_beyond(int point, int dx, int dy) const {
        int run = 0;
        for (int x = point % width + dx, y = point / width + dy;
             x >= 0 && x < width && y >= 0 && y < width &&
             m_stones[y * width + x] == m_stones[point];
             x += dx, y += dy) {
            ++run;
        }
        return run;
    }

    bool find_row_through(int point) {
        for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            const int before = run_beyond(point, -dx, -dy);
            const int after = run_beyond(point, dx, dy);
            if (before + after >= 4) {
                m_row_from = point - before * (dy * width + dx);
                m_row_to = point + after * (dy * width + dx);
                break;
            }
        }
        return m_row_from >= 0;
    }

    void find_first_row() {
        m_row_from = -1;
        for (int point = 0; point < point_count; ++point) {
            if (m_stones[point] != 0 && find_row_through(point)) {
                return;
            }
        }
    }

    std::array<std::uint8_t, point_count> m_stones{}; // As indices of `symbols`.
    int m_played = 0;
    int m_row_from = -1;
    int m_row_to = -1;
};

} // namespace

KANSOSEN_PLUGIN({.name = "Gomoku", .version = "1.0.0", .author = "Third party"}, game<Gomoku>())
