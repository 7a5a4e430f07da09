// Hands a View to the host's canvas.
#pragma once

#include "../view.hpp"
#include "boundary.hpp"

namespace kansosen::detail {

// A copy of a piece, or of none, that can be lent to the host.
class AbiPiece {
public:
    explicit AbiPiece(std::optional<Piece> piece) : m_piece(std::move(piece)) {
        if (m_piece) {
            describe(*m_piece);
        }
    }
    AbiPiece(const AbiPiece&) = delete;
    AbiPiece& operator=(const AbiPiece&) = delete;
    ~AbiPiece() = default;

    [[nodiscard]] const ks_piece* get() const { return m_piece ? &m_abi : nullptr; }

private:
    void describe(const Piece& piece) {
        for (const Figure& figure : piece.figures) {
            m_figures.push_back({sizeof(ks_figure), figure.path.c_str(), figure.fill, figure.stroke,
                                 figure.stroke_width});
        }
        m_pointers = pointers_to(m_figures);
        m_abi.owner = piece.owner;
        m_abi.shape = piece.shape;
        m_abi.count = piece.count;
        m_abi.label = piece.label.c_str();
        m_abi.points = piece.points.data();
        m_abi.point_count = count_of(piece.points);
        m_abi.entry = piece.entry;
        m_abi.figures = m_pointers.data();
        m_abi.figure_count = count_of(m_pointers);
        m_abi.flags = piece.facing ? KS_PIECE_FACES : 0;
        m_abi.facing = piece.facing.value_or(0);
        m_abi.scale = piece.scale;
        m_abi.color = piece.color;
        m_abi.label_color = piece.label_color;
        m_abi.label_scale = piece.label_scale;
    }

    std::optional<Piece> m_piece;
    std::vector<ks_figure> m_figures;
    std::vector<const ks_figure*> m_pointers;
    ks_piece m_abi = make_sized<ks_piece>();
};

inline void draw(const Cell& cell, const ks_canvas& canvas) {
    const std::string name = cell.name.in(canvas.language);
    const AbiPiece piece(cell.piece);
    auto result = make_sized<ks_cell>();
    result.flags = cell.anchor ? KS_CELL_ANCHOR : 0;
    result.shape = cell.shape;
    result.color = cell.color;
    result.bounds = cell.bounds;
    result.corner_radius = cell.corner_radius;
    result.target = cell.target;
    result.text = cell.text.c_str();
    result.name = name.c_str();
    result.piece = piece.get();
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
    if (!view.status.empty() && read_sized(canvas).set_status != nullptr) {
        canvas.set_status(canvas.context, view.status.in(canvas.language).c_str());
    }
}

} // namespace kansosen::detail
