// Hands a View to the host's canvas.
#pragma once

#include "../view.hpp"
#include "boundary.hpp"

namespace kansosen::detail {

// Points into `piece`.
inline ks_piece to_abi(const Piece& piece) {
    auto result = make_sized<ks_piece>();
    result.owner = piece.owner;
    result.shape = piece.shape;
    result.count = piece.count;
    result.label = piece.label.c_str();
    result.points = piece.points.data();
    result.point_count = count_of(piece.points);
    result.entry = piece.entry;
    return result;
}

inline void draw(const Cell& cell, const ks_canvas& canvas) {
    const std::string name = cell.name.in(canvas.language);
    const ks_piece piece = cell.piece ? to_abi(*cell.piece) : ks_piece{};
    auto result = make_sized<ks_cell>();
    result.flags = cell.anchor ? KS_CELL_ANCHOR : 0;
    result.shape = cell.shape;
    result.color = cell.color;
    result.bounds = cell.bounds;
    result.corner_radius = cell.corner_radius;
    result.target = cell.target;
    result.text = cell.text.c_str();
    result.name = name.c_str();
    result.piece = cell.piece ? &piece : nullptr;
    result.points = cell.points.data();
    result.point_count = count_of(cell.points);
    canvas.add_cell(canvas.context, &result);
}

inline void draw(const View& view, const ks_canvas& canvas) {
    canvas.set_size(canvas.context, view.width, view.height);
    for (const Cell& cell : view.cells) {
        draw(cell, canvas);
    }
    for (const Line& line : view.lines) {
        auto result = make_sized<ks_line>();
        result.flags = line.animated ? KS_LINE_ANIMATED : 0;
        result.from = line.from;
        result.to = line.to;
        result.width = line.width;
        result.color = line.color;
        canvas.add_line(canvas.context, &result);
    }
    for (const Label& label : view.labels) {
        const std::string text = label.text.in(canvas.language);
        auto result = make_sized<ks_label>();
        result.color = label.color;
        result.center = label.center;
        result.height = label.height;
        result.text = text.c_str();
        canvas.add_label(canvas.context, &result);
    }
}

} // namespace kansosen::detail
