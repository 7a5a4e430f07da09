// Dots and Boxes with 4 by 4 boxes: rules and a board only. Edges 0 to 19 are level, and 20 to 39
// are upright.
#include <kansosen/kansosen.hpp>

#include <bitset>

using namespace kansosen;

namespace {

constexpr int box_count = 16;
constexpr int edge_count = 40;
constexpr int level_edges = 20;

Point dot_at(int column, int row) {
    return {0.65F + static_cast<float>(column), 0.65F + static_cast<float>(row)};
}

// The column and row of one end, and then of the other.
std::array<int, 4> ends_of(int edge) {
    if (edge < level_edges) {
        return {edge % 4, edge / 4, edge % 4 + 1, edge / 4};
    }
    const int upright = edge - level_edges;
    return {upright % 5, upright / 5, upright % 5, upright / 5 + 1};
}

class Dots {
public:
    static GameInfo info() {
        return {.id = "dots",
                .name = "Dots and Boxes",
                .summary = "Close more boxes than your opponent.",
                .rules =
                    "Take turns to join two dots. Close a box and it is yours, and you move again.",
                .seat_names = {"Blue", "Red"},
                .seat_pieces = {Piece{.owner = 0, .shape = KS_PIECE_SQUARE}, Piece{.owner = 1}},
                .colors = {{KS_COLOR_BOARD, 0xFFF4EFE2, 0xFF2A2A30},
                           {KS_COLOR_CELL, 0xFFE4DDCA, 0xFF3A3A42},
                           {KS_COLOR_INK, 0xFF222222, 0xFFEEEEEE},
                           {KS_COLOR_LABEL, 0xFF555555, 0xFFBBBBBB},
                           {KS_COLOR_SEAT_0, 0xFF2255BB, 0xFF4477DD},
                           {KS_COLOR_SEAT_1, 0xFFEE7766, 0xFFFF9988}}};
    }

    static Dots parse(std::string_view text) {
        const auto [edges, owners, side] = parse_words<3>(text);
        const std::string drawn = parse_symbols(edges, edge_count, "01");
        Dots game;
        for (int edge = 0; edge < edge_count; ++edge) {
            game.m_drawn[edge] = drawn[edge] == '1';
        }
        std::ranges::copy(parse_symbols(owners, box_count, "XO-"), game.m_owners.begin());
        for (int box = 0; box < box_count; ++box) {
            if (game.is_closed(box) != (game.m_owners[box] != '-')) {
                throw InvalidInput("Exactly the closed boxes have owners");
            }
        }
        game.m_turn = parse_symbols(side, 1, "XO") == "O" ? 1 : 0;
        return game;
    }

    [[nodiscard]] std::string text() const {
        std::string edges = m_drawn.to_string();
        std::ranges::reverse(edges);
        return edges + ' ' + std::string(m_owners.begin(), m_owners.end()) + ' ' + "XO"[m_turn];
    }

    [[nodiscard]] Seat to_move() const { return m_drawn.all() ? nobody : m_turn; }
    [[nodiscard]] Outcome outcome() const { return Outcome::by_scores(scores()); }
    [[nodiscard]] double progress() const {
        return static_cast<double>(m_drawn.count()) / edge_count;
    }

    [[nodiscard]] Scores scores() const {
        return {std::ranges::count(m_owners, 'X'), std::ranges::count(m_owners, 'O')};
    }

    static Text amount(std::int64_t count) {
        return count == 1 ? Text("1 box") : Text("{1} boxes", count);
    }

    void legal_moves(MoveList& moves) const {
        for (int edge = 0; edge < edge_count; ++edge) {
            if (!m_drawn[edge]) {
                moves.add(edge);
            }
        }
    }

    void play(Move edge) {
        m_drawn[edge] = true;
        bool has_closed = false;
        for (int box = 0; box < box_count; ++box) {
            if (m_owners[box] == '-' && is_closed(box)) {
                m_owners[box] = "XO"[m_turn];
                has_closed = true;
            }
        }
        m_turn = has_closed ? m_turn : other(m_turn);
    }

    static std::string move_text(Move edge) {
        const std::array ends = ends_of(edge);
        return square_name(ends[0], ends[1]) + square_name(ends[2], ends[3]);
    }

    void view(View& view) const {
        view.width = view.height = 5.1F;
        for (int box = 0; box < box_count; ++box) {
            view.cells.push_back(box_cell(box));
        }
        for (int edge = 0; edge < edge_count; ++edge) {
            draw_edge(edge, view);
        }
        for (int dot = 0; dot < 25; ++dot) {
            const Point at = dot_at(dot % 5, dot / 5);
            view.lines.push_back({at, at, 0.18F, KS_COLOR_INK});
        }
        for (int i = 0; i < 5; ++i) {
            const Point at = dot_at(i, i);
            view.labels.push_back(
                {.center = {at.x, 0.22F}, .height = 0.2F, .text = static_cast<char>('a' + i)});
            view.labels.push_back({.center = {0.22F, at.y}, .height = 0.2F, .text = i + 1});
        }
    }

private:
    [[nodiscard]] bool is_closed(int box) const {
        const int left = level_edges + box / 4 * 5 + box % 4;
        return m_drawn[box] && m_drawn[box + 4] && m_drawn[left] && m_drawn[left + 1];
    }

    [[nodiscard]] Cell box_cell(int box) const {
        const Point corner = dot_at(box % 4, box / 4);
        Cell cell{.bounds = {corner.x + 0.2F, corner.y + 0.2F, 0.6F, 0.6F},
                  .color = KS_COLOR_BOARD};
        if (is_closed(box)) {
            const Seat owner = m_owners[box] == 'X' ? 0 : 1;
            cell.piece = info().seat_pieces[owner];
            cell.name =
                Text("Box {1}, {2}", square_name(box % 4, box / 4), owner == 0 ? "Blue" : "Red");
        }
        return cell;
    }

    void draw_edge(int edge, View& view) const {
        const std::array ends = ends_of(edge);
        const Point from = dot_at(ends[0], ends[1]);
        view.cells.push_back(
            {.bounds = edge < level_edges ? Rect{from.x + 0.2F, from.y - 0.2F, 0.6F, 0.4F}
                                          : Rect{from.x - 0.2F, from.y + 0.2F, 0.4F, 0.6F},
             .corner_radius = 0.1F,
             .target = edge,
             .name = m_drawn[edge] ? Text("{1}, drawn", move_text(edge)) : Text(move_text(edge))});
        if (m_drawn[edge]) {
            view.lines.push_back({from, dot_at(ends[2], ends[3]), 0.09F, KS_COLOR_INK, true});
        }
    }

    std::bitset<edge_count> m_drawn;
    std::array<char, box_count> m_owners = [] {
        std::array<char, box_count> none{};
        none.fill('-');
        return none;
    }();
    Seat m_turn = 0;
};

} // namespace

KANSOSEN_PLUGIN({.name = "Dots", .version = "1.0.0", .author = "Third party"}, game<Dots>())
