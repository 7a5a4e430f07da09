#include "core/conformance/game/checks.hpp"
#include "core/conformance/game/playouts.hpp"
#include "core/plugins/tap_reader.hpp"
#include "core/plugins/view_reader.hpp"

#include <cmath>
#include <set>

namespace kansosen::game_conformance {
namespace {

bool is_inside_polygon(const std::vector<Point>& corners, Point point) {
    bool inside = false;
    Point from = corners.back();
    for (const Point to : corners) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y)) {
            inside = !inside;
        }
        from = to;
    }
    return inside;
}

bool covers(const Cell& cell, Point point) {
    const Point unit{(point.x - cell.bounds.x) / cell.bounds.width,
                     (point.y - cell.bounds.y) / cell.bounds.height};
    if (unit.x < 0 || unit.x > 1 || unit.y < 0 || unit.y > 1) {
        return false;
    }
    if (cell.shape == KS_CELL_CIRCLE) {
        return std::hypot(unit.x - 0.5F, unit.y - 0.5F) <= 0.5F;
    }
    return cell.shape != KS_CELL_POLYGON || is_inside_polygon(cell.points, unit);
}

// Whether a finger on some part of the cell would land on its target.
bool is_exposed(const View& view, const Cell& cell) {
    constexpr std::array fractions{0.5F, 0.3F, 0.7F, 0.1F, 0.9F};
    for (const float across : fractions) {
        for (const float down : fractions) {
            const Point point{cell.bounds.x + across * cell.bounds.width,
                              cell.bounds.y + down * cell.bounds.height};
            const auto top =
                std::find_if(view.cells.rbegin(), view.cells.rend(),
                             [point](const Cell& each) { return covers(each, point); });
            if (top != view.cells.rend() && top->target == cell.target) {
                return true;
            }
        }
    }
    return false;
}

void expect_exposed_targets(const View& view) {
    for (const Target target : targets_of(view)) {
        const auto shows_it = [&](const Cell& cell) {
            return cell.target == target && is_exposed(view, cell);
        };
        expect(std::ranges::any_of(view.cells, shows_it),
               "In seat {1}'s view, target {2} is hidden under later cells", view.viewer, target);
    }
}

bool is_on_board(const View& view, Point point) {
    const float rounding = std::max(view.width, view.height) / 1000;
    return point.x >= -rounding && point.x <= view.width + rounding && point.y >= -rounding &&
           point.y <= view.height + rounding;
}

void expect_known_color(const Game& game, ks_color_role role) {
    const std::span palette(game.table().colors, game.table().color_count);
    expect((role >= KS_COLOR_NONE && role <= KS_COLOR_HIGHLIGHT) ||
               std::ranges::find(palette, role, &ks_color::role) != palette.end(),
           "The view uses colour role {1}, which is not in the game's palette", role);
}

void expect_drawable(const Game& game, const View& view) {
    for (std::size_t index = 0; index < view.cells.size(); ++index) {
        const Cell& cell = view.cells[index];
        const Rect& box = cell.bounds;
        expect(is_on_board(view, {box.x, box.y}) &&
                   is_on_board(view, {box.x + box.width, box.y + box.height}),
               "In seat {1}'s view, cell {2} reaches outside the board", view.viewer, index);
        expect(cell.target == KS_NO_TARGET || !cell.name.empty(),
               "In seat {1}'s view, cell {2} has a target but no name for screen readers",
               view.viewer, index);
        expect_known_color(game, cell.color);
        expect_known_colors(game, cell.piece);
    }
    for (const Line& line : view.lines) {
        expect(is_on_board(view, line.from) && is_on_board(view, line.to),
               "In seat {1}'s view, a line reaches outside the board", view.viewer);
        expect_known_color(game, line.color);
    }
    for (const Label& label : view.labels) {
        expect(is_on_board(view, label.center),
               "In seat {1}'s view, the label \"{2}\" is outside the board", view.viewer,
               label.text);
        expect_known_color(game, label.color);
    }
}

void expect_same_cells(const View& first, const View& view) {
    expect(view.cells.size() == first.cells.size(),
           "Seat {1}'s view has {2} cells, but had {3} at the start of the game", view.viewer,
           view.cells.size(), first.cells.size());
    const auto place = [](const Cell& cell) {
        return std::tie(cell.shape, cell.bounds.x, cell.bounds.y, cell.bounds.width,
                        cell.bounds.height);
    };
    for (std::size_t index = 0; index < view.cells.size(); ++index) {
        expect(place(view.cells[index]) == place(first.cells[index]),
               "In seat {1}'s view, cell {2} has another place or shape than at the start of the "
               "game",
               view.viewer, index);
    }
}

void expect_no_taps_for_pass(const Position& position, Move pass) {
    std::array<Target, KS_MAX_TAPS> targets{};
    const auto move_taps = position.game().move_taps;
    expect(move_taps == nullptr || move_taps(position.handle(), pass, targets.data()) == 0,
           "{1} is a pass, so move_taps must return 0 for it", position.move_text(pass));
}

using TappedMoves = std::vector<std::pair<std::vector<Target>, std::string>>;

void expect_prefix_free(TappedMoves moves) {
    // Once sorted, a sequence is followed at once by one that begins with it, if there is any.
    std::sort(moves.begin(), moves.end());
    for (std::size_t index = 1; index < moves.size(); ++index) {
        const auto& [shorter, hiding] = moves[index - 1];
        const auto& [longer, hidden] = moves[index];
        const bool is_prefix = std::ranges::mismatch(shorter, longer).in1 == shorter.end();
        const bool is_lone_pass = shorter.empty() && !longer.empty();
        expect(!is_prefix || is_lone_pass,
               "The taps of {1} begin with those of {2}, so a player cannot choose between them",
               hidden, hiding);
    }
}

} // namespace

std::set<Target> targets_of(const View& view) {
    std::set<Target> targets;
    for (const Cell& cell : view.cells) {
        targets.insert(cell.target);
    }
    targets.erase(KS_NO_TARGET);
    return targets;
}

void expect_known_colors(const Game& game, const std::optional<Piece>& piece) {
    if (!piece) {
        return;
    }
    expect_known_color(game, piece->color);
    expect_known_color(game, piece->label_color);
    for (const Figure& figure : piece->figures) {
        expect_known_color(game, figure.fill);
        expect_known_color(game, figure.stroke);
    }
}

void expect_sound_view(const Game& game, const View& view) {
    expect_drawable(game, view);
    expect_exposed_targets(view);
}

void check_taps(const Game& game, const CheckContext& context) {
    visit_random_games(game, context, 300, [](const Position& position, const Route&) {
        TappedMoves moves;
        for (const Move move : position.legal_moves()) {
            moves.emplace_back(position.taps(move), position.move_text(move));
            if (position.is_pass(move)) {
                expect_no_taps_for_pass(position, move);
            }
        }
        for (const Seat viewer : {0, 1}) {
            const std::set<Target> targets = targets_of(read_view(position, viewer));
            for (const auto& [taps, text] : moves) {
                for (const Target tap : taps) {
                    expect(targets.contains(tap) ||
                               (tap >= KS_FIRST_CHOICE && describes_taps(position.game())),
                           "{1} needs a tap on target {2}, which no cell has in seat {3}'s view",
                           text, tap, viewer);
                }
            }
        }
        expect_prefix_free(std::move(moves));
    });
}

void check_view(const Game& game, const CheckContext& context) {
    expect_known_colors(game, game.seat_piece(0));
    expect_known_colors(game, game.seat_piece(1));
    std::array<View, 2> first;
    visit_random_games(game, context, 300, [&](const Position& position, const Route& route) {
        for (const Seat viewer : {0, 1}) {
            const View view = read_view(position, viewer);
            if (route.moves.empty()) {
                first[viewer] = view;
            }
            expect_drawable(game, view);
            expect_same_cells(first[viewer], view);
            // This takes time in the square of the cells, so only when its answer could differ.
            if (route.moves.empty() || !std::ranges::equal(view.cells, first[viewer].cells, {},
                                                           &Cell::target, &Cell::target)) {
                expect_exposed_targets(view);
            }
        }
    });
}

} // namespace kansosen::game_conformance
