#include "framework/core/board/toy_boards.hpp"

#include <kansosen/kansosen.hpp>

namespace kansosen::test {
namespace {

// A move is the index of one of the steps that the game lists.
struct Step {
    std::string text;
    std::vector<Tap> taps;
    std::string result; // The position's text.
};

// The text is nine cells, the seat to move and the two hands, as in "x..o..... 0 22".
// NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): the toys are aggregates.
template <class Self> struct Listed {
    static constexpr std::size_t turn_at = 10;
    static constexpr std::size_t hands_at = 12;

    static Self parse(std::string_view text) {
        const auto is_of = [&](std::size_t first, std::size_t count, std::string_view allowed) {
            return text.substr(first, count).find_first_not_of(allowed) == std::string_view::npos;
        };
        if (text.size() != hands_at + 2 || !is_of(0, 9, ".xoXO") || !is_of(turn_at, 1, "01") ||
            !is_of(hands_at, 2, "0123456789")) {
            throw InvalidInput("Expected nine cells, a seat and two hands");
        }
        Self position;
        position.state = text;
        return position;
    }

    [[nodiscard]] std::string text() const { return state; }
    [[nodiscard]] Seat to_move() const { return listed().empty() ? nobody : turn(); }
    [[nodiscard]] Outcome outcome() const { return Outcome::won_outright(other(turn())); }
    [[nodiscard]] std::string move_text(Move move) const { return listed().at(move).text; }
    [[nodiscard]] std::vector<Tap> taps(Move move) const { return listed().at(move).taps; }

    void legal_moves(MoveList& moves) const {
        for (auto move = static_cast<Move>(listed().size()); move-- > 0;) {
            moves.add(move);
        }
    }

    void play(Move move) {
        const Seat next = other(turn());
        state = listed().at(move).result;
        state[turn_at] = "01"[next];
    }

    static std::string name(int cell) { return square_name(cell % 3, cell / 3); }

    [[nodiscard]] std::vector<Step> listed() const {
        return static_cast<const Self*>(this)->steps();
    }
    [[nodiscard]] Seat turn() const { return state[turn_at] - '0'; }
    [[nodiscard]] int held(Seat seat) const { return state[hands_at + seat] - '0'; }

    [[nodiscard]] Seat owner(int cell) const {
        return state[cell] == '.' ? nobody : static_cast<Seat>(std::tolower(state[cell]) == 'o');
    }

    // The text once a piece has gone from the hand to the cell.
    [[nodiscard]] std::string placed(int cell) const {
        std::string result = state;
        result[cell] = "xo"[turn()];
        --result[hands_at + turn()];
        return result;
    }

    std::string state = Self::start();
};

struct Mills : Listed<Mills> {
    static GameInfo info() { return {.id = "mills", .name = "Mills", .summary = "Place."}; }
    static std::string start() { return "......... 0 33"; }

    [[nodiscard]] std::vector<Step> steps() const {
        std::vector<Step> all;
        for (int cell = 0; cell < 9 && held(turn()) > 0; ++cell) {
            if (owner(cell) == nobody) {
                add_placings(all, cell);
            }
        }
        if (const auto first = state.find('x'); turn() == 1 && held(1) == 3 && first < 9) {
            all.push_back(
                {"swap", {Tap::choice(0, "Swap sides")}, placed(static_cast<int>(first))});
        }
        return all;
    }

    void add_placings(std::vector<Step>& all, int cell) const {
        const Step plain{name(cell), {Tap::place(cell)}, placed(cell)};
        const bool closes = plain.result.substr(cell - cell % 3, 3) == std::string(3, "xo"[turn()]);
        const std::size_t before = all.size();
        for (int victim = 0; victim < 9 && closes; ++victim) {
            if (owner(victim) == other(turn())) {
                Step& step = all.emplace_back(plain);
                step.text += "x" + name(victim);
                step.taps.push_back(Tap::take(victim).with_prompt("Take a stone"));
                step.result[victim] = '.';
            }
        }
        if (all.size() == before) {
            all.push_back(plain);
        }
    }

    void view(View& view) const {
        Grid grid(view, 3, 3, {.rows_from_bottom = true, .on_lines = true, .hand_slots = 1});
        for (int cell = 0; cell < 9; ++cell) {
            if (owner(cell) != nobody) {
                grid.put(cell, {.owner = owner(cell), .scale = 0.8F}, "stone");
            }
        }
        for (const Seat seat : {0, 1}) {
            grid.hold(seat, 0, {.owner = seat, .scale = 0.8F}, held(seat), "hand");
        }
        view.status = Text("{1} left to place", held(turn()));
    }
};

struct Wedges : Listed<Wedges> {
    static constexpr ks_color_role wood = KS_COLOR_CUSTOM;
    static constexpr ks_color_role red = KS_COLOR_CUSTOM + 1;

    static GameInfo info() {
        return {.id = "wedges",
                .name = "Wedges",
                .summary = "Step.",
                .colors = {{wood, 0xFFF3DDA8, 0xFFF3DDA8}, {red, 0xFFD00000, 0xFFD00000}}};
    }
    static std::string start() { return "xx.....oo 0 00"; }

    static Piece wedge(Seat seat, bool promoted, float facing) {
        Piece piece{.owner = seat,
                    .shape = KS_PIECE_FIGURE,
                    .label = promoted ? "と" : "歩",
                    .figures = {{"M50 0L84 14L96 100H4L16 14Z"}},
                    .facing = facing,
                    .color = wood,
                    .label_color = promoted ? red : KS_COLOR_AUTO};
        if (promoted) {
            piece.figures.push_back({.path = "M20 84h60v12h-60z", .fill = red});
        }
        return piece;
    }

    [[nodiscard]] std::vector<Step> steps() const {
        std::vector<Step> all;
        for (int cell = 0; cell < 9; ++cell) {
            if (owner(cell) == nobody && held(turn()) > 0) {
                all.push_back(
                    {"*" + name(cell), {Tap::from(9 + turn()), Tap::to(cell)}, placed(cell)});
            }
            const int ahead = cell + (turn() == 0 ? 3 : -3);
            for (int to = std::max(ahead - 1, 0); to <= ahead + 1 && to < 9; ++to) {
                if (owner(cell) == turn() && std::abs(to / 3 - cell / 3) == 1 &&
                    std::abs(to % 3 - cell % 3) <= 1 &&
                    owner(to) == (to == ahead ? nobody : other(turn()))) {
                    add_steps(all, cell, to);
                }
            }
        }
        if (state.starts_with("x...o..o. 0")) {
            all.push_back({"a1c3a3", {Tap::from(0), Tap::to(8), Tap::to(6)}, "......x.. 0 00"});
        }
        return all;
    }

    void add_steps(std::vector<Step>& all, int from, int to) const {
        Step step{name(from) + name(to), {Tap::from(from), Tap::to(to)}, state};
        step.result[to] = std::exchange(step.result[from], '.');
        if (owner(to) != nobody) {
            ++step.result[hands_at + turn()];
        }
        if (to / 3 == (turn() == 0 ? 2 : 0)) {
            Step& rise = all.emplace_back(step);
            rise.text += "+";
            rise.result[to] = "XO"[turn()];
            rise.taps.push_back(
                Tap::choice(0, "Promote", wedge(turn(), true, 0)).with_prompt("Promote?"));
            step.taps.push_back(Tap::choice(1, "Stay", wedge(turn(), false, 0)));
        }
        all.push_back(step);
    }

    void view(View& view) const {
        Grid grid(view, 3, 3,
                  {.rows_from_bottom = true, .turns_for_seat_1 = true, .hand_slots = 1});
        for (int cell = 0; cell < 9; ++cell) {
            if (const Seat seat = owner(cell); seat != nobody) {
                grid.put(cell, wedge(seat, std::isupper(state[cell]) != 0, grid.facing(seat)),
                         "wedge");
            }
        }
        for (const Seat seat : {0, 1}) {
            grid.hold(seat, 0, wedge(seat, false, grid.facing(seat)), held(seat), "hand");
        }
    }
};

} // namespace

Library toy_moves() {
    static const detail::LibraryExport library({.name = "Toy moves"}, game<Mills>(),
                                               game<Wedges>());
    return Library::adopt(library.table());
}

} // namespace kansosen::test
