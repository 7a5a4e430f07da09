#include "framework/core/board/toy_boards.hpp"

#include "support/fixtures.hpp"

#include <kansosen/kansosen.hpp>

namespace kansosen::test {
namespace {

// What the games share. Unless a game says otherwise, a move puts a piece on a free cell.
template <class Self, int Columns> struct Toy {
    static Self parse(std::string_view text) {
        Self position;
        if (text.size() != position.cells.size() + 2) {
            throw InvalidInput("Expected {1} cells and a seat", position.cells.size());
        }
        position.cells = text.substr(0, position.cells.size());
        position.turn = text.back() - '0';
        return position;
    }

    [[nodiscard]] std::string text() const { return cells + " " + std::to_string(turn); }
    [[nodiscard]] Outcome outcome() const { return Outcome::draw(); }
    [[nodiscard]] std::string move_text(Move move) const { return name(move); }

    [[nodiscard]] Seat to_move() const {
        MoveList counter(nullptr, 0);
        static_cast<const Self*>(this)->legal_moves(counter);
        return counter.count() > 0 ? turn : nobody;
    }

    void legal_moves(MoveList& moves) const {
        for (int cell = 0; cell < std::ssize(cells); ++cell) {
            if (owner(cell) == nobody) {
                moves.add(cell);
            }
        }
    }

    void play(Move cell) {
        cells[cell] = "xo"[turn];
        turn = other(turn);
    }

    static std::string name(int cell) { return square_name(cell % Columns, cell / Columns); }

    [[nodiscard]] Seat owner(int cell) const {
        return cells[cell] == '.' ? nobody : static_cast<Seat>(cells[cell] == 'o');
    }

    std::string cells = Self::start();
    Seat turn = 0;
};

struct Hexagons : Toy<Hexagons, 5> {
    static GameInfo info() { return {.id = "hexagons", .name = "Hexagons", .summary = "Fill."}; }
    static std::string start() { return std::string().append(25, '.'); }

    void view(View& view) const {
        view.width = 7.4F;
        view.height = 5;
        for (int cell = 0; cell < 25; ++cell) {
            const int row = cell / 5;
            view.cells.push_back(
                {.bounds = {0.22F + static_cast<float>(cell % 5) + 0.5F * static_cast<float>(row),
                            0.22F + 0.866F * static_cast<float>(row), 0.96F, 1.108F},
                 .shape = KS_CELL_POLYGON,
                 .points = {{0.5F, 0}, {1, 0.25F}, {1, 0.75F}, {0.5F, 1}, {0, 0.75F}, {0, 0.25F}},
                 .target = cell,
                 .name = name(cell)});
            if (owner(cell) != nobody) {
                view.cells.back().piece = {.owner = owner(cell),
                                           .shape = owner(cell) == 0 ? KS_PIECE_RINGED_DISC
                                                                     : KS_PIECE_SQUARE,
                                           .label = cell % 2 == 0 ? "K" : ""};
            }
        }
    }
};

struct Stones : Toy<Stones, 15> {
    static GameInfo info() { return {.id = "stones", .name = "Stones", .summary = "Fill."}; }
    static std::string start() { return std::string().append(225, '.'); }

    void view(View& view) const {
        Grid grid(view, 15, 15, {.gap = 0, .corner_radius = 0});
        for (int line = 0; line < 15; ++line) {
            view.lines.push_back({grid.center(line), grid.center(210 + line), 0.04F, KS_COLOR_INK});
            view.lines.push_back(
                {grid.center(15 * line), grid.center(15 * line + 14), 0.04F, KS_COLOR_INK});
        }
        for (int cell = 0; cell < 225; ++cell) {
            if (owner(cell) != nobody) {
                grid.put(cell, {.owner = owner(cell)}, "stone");
            }
        }
    }
};

// A move is 25 * from + to.
struct Runners : Toy<Runners, 5> {
    static GameInfo info() { return {.id = "runners", .name = "Runners", .summary = "Run."}; }
    static std::string start() { return "xxxxx...............ooooo"; }

    void legal_moves(MoveList& moves) const {
        const int ahead = turn == 0 ? 5 : -5;
        for (int from = 0; from < 25; ++from) {
            const auto offer = [&](int to, Seat holder) {
                if (to >= 0 && to < 25 && std::abs(to % 5 - from % 5) <= 1 && owner(to) == holder) {
                    moves.add(25 * from + to);
                }
            };
            if (owner(from) == turn && from + ahead >= 0 && from + ahead < 25) {
                offer(owner(from + ahead) == turn ? from + 2 * ahead : from + ahead, nobody);
                offer(from + ahead - 1, other(turn));
                offer(from + ahead + 1, other(turn));
            }
        }
    }

    void play(Move move) {
        cells[move / 25] = '.';
        Toy::play(move % 25);
    }

    [[nodiscard]] std::vector<Target> taps(Move move) const {
        const int from = move / 25;
        const int to = move % 25;
        return std::abs(to - from) == 10 ? std::vector{from, (from + to) / 2, to}
                                         : std::vector{from, to};
    }

    [[nodiscard]] std::string move_text(Move move) const {
        std::string text;
        for (const Target target : taps(move)) {
            text += name(target);
        }
        return text;
    }

    void view(View& view) const {
        Grid grid(view, 5, 5,
                  {.chequered = true,
                   .rows_from_bottom = true,
                   .turns_for_seat_1 = true,
                   .gap = 0,
                   .corner_radius = 0});
        for (int cell = 0; cell < 25; ++cell) {
            if (owner(cell) == 0) {
                grid.put(cell, {.owner = 0}, "black");
            } else if (owner(cell) == 1) {
                grid.put(cell,
                         {.owner = 1,
                          .shape = KS_PIECE_POLYGON,
                          .points = {{0.5F, 0}, {1, 0.4F}, {0.8F, 1}, {0.2F, 1}, {0, 0.4F}}},
                         "white");
            }
        }
    }
};

struct Columns : Toy<Columns, 5> {
    static GameInfo info() {
        return {.id = "columns",
                .name = "Columns",
                .summary = "Drop.",
                .colors = {{KS_COLOR_BOARD, 0xFF2A62C9, 0xFF2453AC},
                           {KS_COLOR_CELL, 0xFFEDF1F7, 0xFF161B24},
                           {KS_COLOR_INK, 0xFF1B2027, 0xFFEEF1F5},
                           {KS_COLOR_SEAT_0, 0xFFD83A34, 0xFFD83A34},
                           {KS_COLOR_SEAT_1, 0xFFF7CB3B, 0xFFF7CB3B}}};
    }
    static std::string start() { return std::string().append(20, '.'); }

    // Negative if the column is full.
    [[nodiscard]] int landing(int column) const {
        int cell = 15 + column;
        while (cell >= 0 && owner(cell) != nobody) {
            cell -= 5;
        }
        return cell;
    }

    void legal_moves(MoveList& moves) const {
        for (int column = 0; column < 5; ++column) {
            if (landing(column) >= 0) {
                moves.add(column);
            }
        }
    }

    void play(Move column) { Toy::play(landing(column)); }
    [[nodiscard]] std::string move_text(Move column) const { return name(column).substr(0, 1); }

    void view(View& view) const {
        Grid grid(view, 5, 5, {.coordinates = false, .shape = KS_CELL_CIRCLE, .gap = 0.18F});
        std::array<std::uint32_t, 5> heights{};
        for (int cell = 0; cell < 20; ++cell) {
            grid[cell].target = cell % 5;
            grid[cell].anchor = cell == landing(cell % 5);
            if (owner(cell) != nobody) {
                ++heights[cell % 5];
                grid.put(cell, {.owner = owner(cell), .entry = {0, -0.5F - grid.center(cell).y}},
                         "disc");
            }
        }
        for (int column = 0; column < 5; ++column) {
            grid[20 + column].target = KS_NO_TARGET;
            grid[20 + column].piece = {.shape = KS_PIECE_HEAP,
                                       .count = heights[column],
                                       .label = std::to_string(heights[column])};
        }
    }
};

// Each character counts seeds from '0'. Cells 6 and 13 are the stores.
struct Pits : Toy<Pits, 14> {
    static GameInfo info() {
        return {.id = "pits",
                .name = "Pits",
                .summary = "Sow.",
                .seat_pieces = {Piece{.shape = KS_PIECE_HEAP, .count = 3},
                                Piece{.shape = KS_PIECE_HEAP, .count = 5}}};
    }
    static std::string start() { return "44444404444440"; }

    void legal_moves(MoveList& moves) const {
        for (int pit = 7 * turn; pit < 7 * turn + 6; ++pit) {
            if (cells[pit] != '0') {
                moves.add(pit);
            }
        }
    }

    void play(Move pit) {
        for (int seeds = std::exchange(cells[pit], '0') - '0'; seeds > 0; --seeds) {
            ++cells[++pit % 14];
        }
        turn = other(turn);
    }

    [[nodiscard]] std::string move_text(Move pit) const { return std::to_string(pit + 1 - turn); }

    void view(View& view) const {
        view.width = 8.3F;
        view.height = 2.6F;
        for (int pit = 0; pit < 14; ++pit) {
            const bool store = pit % 7 == 6;
            const float x = 0.2F + static_cast<float>(pit < 7 ? pit + 1 : 13 - pit);
            const auto seeds = static_cast<std::uint32_t>(cells[pit] - '0');
            view.cells.push_back(
                {.bounds = {x, store || pit > 6 ? 0.25F : 1.45F, 0.9F, store ? 2.1F : 0.9F},
                 .shape = store ? KS_CELL_RECTANGLE : KS_CELL_CIRCLE,
                 .corner_radius = 0.45F,
                 .target = store ? KS_NO_TARGET : pit,
                 .name = Text("pit {1}", pit),
                 .piece = Piece{nobody, KS_PIECE_HEAP, seeds, std::to_string(seeds)}});
        }
    }
};

struct Slats : Toy<Slats, 2> {
    static GameInfo info() { return {.id = "slats", .name = "Slats", .summary = "Fill."}; }
    static std::string start() { return ".."; }

    void view(View& view) const {
        view.width = 4;
        view.height = 4;
        view.cells = {{.bounds = {0.5F, 1.85F, 1, 0.3F}}, {.bounds = {2.85F, 1.5F, 0.3F, 1}}};
        for (int cell = 0; cell < 2; ++cell) {
            view.cells[cell].target = cell;
            view.cells[cell].name = name(cell);
            if (owner(cell) != nobody) {
                view.cells[cell].piece = {.owner = owner(cell)};
            }
        }
    }
};

} // namespace

Game board_game(std::string_view id) {
    static const detail::LibraryExport library({.name = "Toy boards"}, game<Hexagons>(),
                                               game<Stones>(), game<Runners>(), game<Columns>(),
                                               game<Pits>(), game<Slats>());
    Registry registry = plugins();
    registry.add(Library::adopt(library.table()));
    registry.add(toy_moves());
    return registry.game(id);
}

} // namespace kansosen::test
