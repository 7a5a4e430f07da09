#include "core/plugins/view_reader.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/path_data.hpp"

#include <cmath>
#include <span>

namespace kansosen {
namespace {

constexpr float max_coordinate = 100'000;
constexpr std::size_t max_view_text_bytes = 256;

class ViewReader {
public:
    explicit ViewReader(const ks_game& game) : m_game(game) {}

    View read(Seat viewer, const DrawView& draw) {
        const std::string tag = language();
        const ks_canvas canvas{sizeof(ks_canvas),
                               tag.c_str(),
                               this,
                               &receive<&ViewReader::set_size, float, float>,
                               &receive<&ViewReader::add_cell, const ks_cell*>,
                               &receive<&ViewReader::add_line, const ks_line*>,
                               &receive<&ViewReader::add_label, const ks_label*>,
                               &receive<&ViewReader::set_status, const char*>};
        m_view = {.viewer = viewer, .width = 0};
        const ks_status status = draw(&canvas);
        if (m_fault) {
            std::rethrow_exception(m_fault);
        }
        if (status != KS_OK) {
            throw GameFault(m_game, "failed to draw its board");
        }
        require(m_view.width > 0, "no size");
        require(!m_view.cells.empty(), "no cells");
        return std::move(m_view);
    }

    [[nodiscard]] Piece piece(const ks_piece& given) const {
        const ks_piece source = detail::read_sized(given);
        require(source.owner >= nobody && source.owner <= 1, "a piece whose owner is no seat");
        require(source.shape >= 0 && source.shape <= KS_PIECE_FIGURE, "a piece of unknown shape");
        require(source.count <= KS_MAX_HEAP, "a heap of more than 1000");
        const bool is_counted =
            source.shape == KS_PIECE_HEAP || source.size > offsetof(ks_piece, figures);
        require(std::abs(source.facing) <= 360, "a piece that is turned by more than 360 degrees");
        return {.owner = source.owner,
                .shape = source.shape,
                .count = is_counted ? source.count : 0,
                .label = text(source.label),
                .points = source.shape == KS_PIECE_POLYGON
                              ? polygon(source.points, source.point_count)
                              : std::vector<Point>(),
                .entry = point(source.entry),
                .figures = figures(source),
                .facing = (source.flags & KS_PIECE_FACES) != 0 ? std::optional(source.facing)
                                                               : std::nullopt,
                .scale = scale(source.scale, 1.25F, "a piece whose scale is not from 0.25 to 1.25"),
                .color = source.color,
                .label_color = source.label_color,
                .label_scale =
                    scale(source.label_scale, 2, "a label whose scale is not from 0.25 to 2")};
    }

private:
    // Exceptions must not pass through the plugin, so the first one waits for it to return.
    template <auto Method, class... Arguments>
    static void receive(void* context, Arguments... arguments) noexcept {
        auto& self = *static_cast<ViewReader*>(context);
        try {
            if (!self.m_fault) {
                (self.*Method)(arguments...);
            }
        } catch (...) {
            self.m_fault = std::current_exception();
        }
    }

    void require(bool condition, const char* fault) const {
        if (!condition) {
            throw GameFault(m_game, Text("drew a board with {1}", fault));
        }
    }

    template <class Item> [[nodiscard]] Item copy_of(const Item* given) const {
        require(given != nullptr, "a null cell, line or label");
        return detail::read_sized(*given);
    }

    [[nodiscard]] float length(float value) const {
        require(value > 0 && value <= max_coordinate, "a size that is not between 0 and 100000");
        return value;
    }

    [[nodiscard]] Point point(Point value) const {
        require(std::abs(value.x) <= max_coordinate && std::abs(value.y) <= max_coordinate,
                "a coordinate beyond 100000");
        return value;
    }

    [[nodiscard]] std::vector<Point> polygon(const Point* points, std::uint32_t count) const {
        require(points != nullptr && count >= 3 && count <= KS_MAX_POINTS,
                "a polygon that does not have 3 to 64 points");
        for (const Point corner : std::span(points, count)) {
            require(std::abs(corner.x - 0.5F) <= 0.501F && std::abs(corner.y - 0.5F) <= 0.501F,
                    "a polygon that leaves the square from (0, 0) to (1, 1)");
        }
        return {points, points + count};
    }

    [[nodiscard]] float scale(float given, float most, const char* fault) const {
        require(given == 0 || (given >= 0.25F && given <= most), fault);
        return given == 0 ? 1 : given;
    }

    [[nodiscard]] std::vector<Figure> figures(const ks_piece& source) const {
        require(source.figure_count <= KS_MAX_FIGURES, "more than 8 figures on a piece");
        require(source.figure_count > 0 ? source.figures != nullptr
                                        : source.shape != KS_PIECE_FIGURE,
                "a piece that lacks its figures");
        std::vector<Figure> result;
        for (const ks_figure* given : std::span(source.figures, source.figure_count)) {
            require(given != nullptr, "a null figure");
            const ks_figure figure = detail::read_sized(*given);
            require(figure.stroke_width >= 0 && figure.stroke_width <= 50,
                    "a stroke whose width is not from 0 to 50");
            result.push_back({detail::text_or_empty(figure.path), figure.fill, figure.stroke,
                              figure.stroke_width});
            try {
                parse_path(result.back().path);
            } catch (const InvalidInput& fault) {
                throw GameFault(m_game, Text("drew a board with {1}", fault.cause()));
            }
        }
        return result;
    }

    void set_status(const char* given) {
        const std::string line = text(given);
        require(line.find_first_of("\r\n") == std::string::npos, "a status of several lines");
        m_view.status = line;
    }

    [[nodiscard]] std::string text(const char* given) const {
        std::string result = detail::text_or_empty(given);
        require(result.size() <= max_view_text_bytes && is_utf8(result),
                "a text that is not UTF-8 of at most 256 bytes");
        return result;
    }

    void set_size(float width, float height) {
        m_view.width = length(width);
        m_view.height = length(height);
    }

    void add_cell(const ks_cell* given) {
        require(m_view.cells.size() < KS_MAX_CELLS, "more than 2048 cells");
        const ks_cell source = copy_of(given);
        require(source.shape >= 0 && source.shape <= KS_CELL_POLYGON, "a cell of unknown shape");
        require(source.target >= KS_NO_TARGET, "a negative target");
        require(source.corner_radius >= 0, "a negative corner radius");
        const Point origin = point({source.bounds.x, source.bounds.y});
        m_view.cells.push_back(
            {.bounds = {origin.x, origin.y, length(source.bounds.width),
                        length(source.bounds.height)},
             .shape = source.shape,
             .points = source.shape == KS_CELL_POLYGON ? polygon(source.points, source.point_count)
                                                       : std::vector<Point>(),
             .corner_radius = std::min(source.corner_radius, max_coordinate),
             .color = source.color,
             .target = source.target,
             .anchor = (source.flags & KS_CELL_ANCHOR) != 0,
             .text = text(source.text),
             .name = text(source.name),
             .piece =
                 source.piece != nullptr ? std::optional(piece(*source.piece)) : std::nullopt});
    }

    void require_room_for_decoration() const {
        require(m_view.lines.size() + m_view.labels.size() < KS_MAX_DECORATIONS,
                "more than 2048 lines and labels");
    }

    void add_line(const ks_line* given) {
        require_room_for_decoration();
        const ks_line source = copy_of(given);
        m_view.lines.push_back({.from = point(source.from),
                                .to = point(source.to),
                                .width = length(source.width),
                                .color = source.color,
                                .animated = (source.flags & KS_LINE_ANIMATED) != 0});
    }

    void add_label(const ks_label* given) {
        require_room_for_decoration();
        const ks_label source = copy_of(given);
        m_view.labels.push_back({.center = point(source.center),
                                 .height = length(source.height),
                                 .text = text(source.text),
                                 .color = source.color});
    }

    const ks_game& m_game;
    View m_view;
    std::exception_ptr m_fault;
};

} // namespace

View read_view(const Position& position, Seat viewer) {
    return read_view(position.game(), viewer, [&](const ks_canvas* canvas) {
        return position.game().view(position.handle(), viewer, canvas);
    });
}

View read_view(const ks_game& game, Seat viewer, const DrawView& draw) {
    return ViewReader(game).read(viewer, draw);
}

Piece read_piece(const ks_game& game, const ks_piece& given) {
    return ViewReader(game).piece(given);
}

} // namespace kansosen
