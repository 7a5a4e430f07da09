#include "gui/board/board_scene.hpp"

#include "core/base/logging.hpp"
#include "core/board/piece_changes.hpp"
#include "core/board/tap_roles.hpp"
#include "core/plugins/view_reader.hpp"

#include <algorithm>
#include <set>

namespace kansosen::gui {
namespace {

// Some of a heap's counters, without its badge.
Cell handfulFrom(const Cell& cell, std::uint32_t count) {
    return {.bounds = cell.bounds,
            .piece = Piece{.owner = cell.piece.value().owner,
                           .shape = KS_PIECE_HEAP,
                           .count = count,
                           .color = cell.piece.value().color}};
}

// A cell's text pushes its piece upwards, and a line through the piece must follow.
Point followingPiece(const View& view, Point end) {
    const auto found = std::ranges::find_if(view.cells, [&](const Cell& cell) {
        return cell.piece &&
               distance_between(center_of(cell.bounds), end) < cell.bounds.width / 100;
    });
    return found != view.cells.end() ? center_of(pieceBounds(*found)) : end;
}

// A piece that changes on its way, by promotion or into a hand, keeps its old face until it is
// there.
void addSlide(std::vector<PieceMotion>& motions, const PieceChange& slide, const View& before,
              const View& after) {
    using Effect = PieceMotion::Effect;
    constexpr float lateArrival = 0.75F;
    const Cell& start = before.cells[slide.source];
    const Cell& end = after.cells[slide.cell];
    if (held_in(end) == 0 && (held_in(start) > 0 || same_piece(start.piece, end.piece))) {
        motions.push_back({Effect::slide, slide.cell, end, slide.path, slide.delay});
        return;
    }
    if (held_in(before.cells[slide.cell]) > 0) {
        motions.push_back({Effect::vanish,
                           slide.cell,
                           before.cells[slide.cell],
                           {slide.path.back()},
                           lateArrival});
    }
    motions.push_back({Effect::glide, slide.cell, start, slide.path, lateArrival});
    motions.push_back({Effect::pop, slide.cell, end, {slide.path.back()}, lateArrival});
}

// Where the players may swap colours, a seat's own piece follows those that it has on the board.
Piece seatPieceIn(const Game& game, const View& view, Seat seat) {
    std::set<ks_color_role> colors;
    for (const Cell& cell : view.cells) {
        if (cell.piece && cell.piece->owner == seat) {
            colors.insert(cell.piece->color);
        }
    }
    Piece piece = game.seat_piece(seat);
    if (piece.color == KS_COLOR_AUTO && colors.size() == 1) {
        piece.color = *colors.begin();
    }
    return piece;
}

} // namespace

BoardScene::BoardScene(const Game& shownGame, const Position& shown, Seat viewer)
    : BoardScene(shownGame, read_view(shown, viewer)) {
    toMove = shown.to_move();
    position = shown;
}

BoardScene::BoardScene(const Game& shownGame, View draftView)
    : game(shownGame), drawn(std::move(draftView)), seatPieces{seatPieceIn(game, drawn, 0),
                                                               seatPieceIn(game, drawn, 1)} {
    arrange();
}

void BoardScene::arrange() {
    view = turned_view(numbered_view(halfMoved.value_or(drawn), numbers),
                       isTurned ? quarter_turn.then(turning) : turning);
    areas = target_areas(view);
    motions.clear();
    newLines.clear();
    for (Line& line : view.lines) {
        if (line.animated) {
            line.from = followingPiece(view, line.from);
            line.to = followingPiece(view, line.to);
        }
    }
}

void BoardScene::showHalfMove(std::vector<Tap> taps, Move move) {
    halfMove = std::move(taps);
    halfMoved.reset();
    try {
        if (!halfMove.empty()) {
            halfMoved = half_moved_view(
                drawn, read_view(position.value().after(move), drawn.viewer), halfMove);
        }
    } catch (const GameFault& fault) {
        write_log(KS_LOG_WARNING, fault.what());
    }
    arrange();
}

void BoardScene::arriveFrom(const BoardScene& before, const BoardStep& step, bool dragged) {
    using Effect = PieceMotion::Effect;
    if (&before.game.table() != &game.table() || !same_layout(before.view, view)) {
        return;
    }
    std::vector<PieceChange> changes = piece_changes(before.view, view, step.taps, step.backwards);
    if (dragged && !changes.empty() && changes.back().kind == ChangeKind::slide) {
        changes.back().path = {changes.back().path.back()};
    }
    for (const PieceChange& change : changes) {
        const auto add = [&](Effect effect, const View& source, std::vector<Point> path) {
            motions.push_back(
                {effect, change.cell, source.cells[change.cell], std::move(path), change.delay});
        };
        switch (change.kind) {
        case ChangeKind::appear:
            add(change.path.size() > 1 ? Effect::drop : Effect::grow, view, change.path);
            break;
        case ChangeKind::flip:
            add(Effect::turn_away, before.view, change.path);
            add(Effect::turn_in, view, change.path);
            break;
        case ChangeKind::slide:
            addSlide(motions, change, before.view, view);
            break;
        case ChangeKind::leave:
            add(Effect::fade, before.view, change.path);
            break;
        case ChangeKind::recount:
            add(Effect::vanish, before.view, change.path);
            add(Effect::pop, view, change.path);
            break;
        case ChangeKind::carry:
            motions.push_back({Effect::carry, change.cell,
                               handfulFrom(before.view.cells[change.source], change.count),
                               change.path, change.delay});
            break;
        }
    }
    for (std::size_t index = 0; index < view.lines.size(); ++index) {
        const Line& line = view.lines[index];
        const auto isSame = [&](const Line& old) {
            return distance_between(old.from, line.from) + distance_between(old.to, line.to) == 0;
        };
        if (line.animated && std::ranges::none_of(before.view.lines, isSame)) {
            newLines.push_back(index);
        }
    }
}

bool holdsHeap(const Cell& cell) {
    return cell.piece && cell.piece->shape == KS_PIECE_HEAP;
}

Rect pieceBounds(const Cell& cell) {
    if (holdsHeap(cell)) {
        return cell.bounds;
    }
    Point middle = center_of(cell.bounds);
    float side = std::min(cell.bounds.width, cell.bounds.height);
    if (!cell.text.empty()) {
        middle.y -= 0.11F * side;
        side *= 0.66F;
    } else if (cell.shape == KS_CELL_POLYGON) {
        side *= 0.9F;
    } else if (cell.shape == KS_CELL_CIRCLE) {
        side *= 1.1F; // Pieces leave a margin in their square, but should fill a round hole.
    }
    side *= cell.piece ? cell.piece->scale : 1;
    return {middle.x - side / 2, middle.y - side / 2, side, side};
}

} // namespace kansosen::gui
