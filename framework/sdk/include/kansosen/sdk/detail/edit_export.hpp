// Builds the edit/1 table of a C++ game.
#pragma once

#include "../edit.hpp"
#include "view_export.hpp"

#include <list>

namespace kansosen::detail {

template <class G> class EditExport {
public:
    static const ks_edit_extension* table() {
        static const EditExport only;
        return &only.m_table;
    }

private:
    using Draft = typename G::Draft;

    EditExport() {
        for (const Tool& tool : m_tools) {
            const ks_piece* piece = m_pieces.emplace_back(tool.piece).get();
            m_abi_tools.push_back(
                {sizeof(ks_tool), tool.kind, tool.name, piece, tool.minimum, tool.maximum});
        }
        m_pointers = pointers_to(m_abi_tools);
        m_table.tools = m_pointers.data();
        m_table.tool_count = count_of(m_pointers);
        add_drafts();
        add_turn();
    }

    void add_drafts() {
        m_table.begin = [](const ks_position* position, const ks_sink* draft) {
            return guarded(nullptr, [&] {
                write(draft, std::string(Draft(*reinterpret_cast<const G*>(position)).text()));
            });
        };
        m_table.apply = [](const char* text, const ks_edit_step* step, const ks_sink* next,
                           const ks_sink* error) {
            return guarded(error, [&] {
                Draft draft = Draft::parse(text);
                draft.apply(EditStep{step->tool, step->target, step->number,
                                     (step->flags & KS_STEP_DRAGGED) != 0});
                write(next, std::string(draft.text()));
            });
        };
        m_table.view = [](const char* text, Seat viewer, const ks_canvas* canvas) {
            return guarded(nullptr, [&] {
                View view{.viewer = viewer};
                Draft::parse(text).view(view);
                draw(view, *canvas);
            });
        };
        m_table.finish = [](const char* text, const ks_sink* position, const ks_sink* error) {
            return guarded(
                error, [&] { write(position, std::string(Draft::parse(text).finish().text())); });
        };
    }

    void add_turn() {
        if constexpr (requires { &Draft::set_turn; }) {
            m_table.turn = [](const char* text) {
                return guarded_value<Seat>(nobody, [&] { return Draft::parse(text).turn(); });
            };
            m_table.set_turn = [](const char* text, Seat seat, const ks_sink* next) {
                return guarded(nullptr, [&] {
                    Draft draft = Draft::parse(text);
                    draft.set_turn(seat);
                    write(next, std::string(draft.text()));
                });
            };
        }
    }

    std::vector<Tool> m_tools = Draft::tools();
    std::list<AbiPiece> m_pieces;
    std::vector<ks_tool> m_abi_tools;
    std::vector<const ks_tool*> m_pointers;
    ks_edit_extension m_table = make_sized<ks_edit_extension>();
};

} // namespace kansosen::detail
