// Builds the history/1 and draw/1 tables of a C++ game.
#pragma once

#include "../../abi/repetition.h"
#include "boundary.hpp"

namespace kansosen::detail {

template <class G> const ks_history_extension* history_table() {
    static constexpr ks_history_extension table{
        sizeof(ks_history_extension),
        [](const ks_position* position, const ks_sink* text) {
            return guarded(nullptr, [&] {
                const std::string board =
                    reinterpret_cast<const G*>(position)->text_without_history();
                text->write(text->context, board.data(), board.size());
            });
        },
        [](const ks_position* position) noexcept -> std::uint64_t {
            return reinterpret_cast<const G*>(position)->hash_without_history();
        }};
    return &table;
}

template <class G> const ks_draw_extension* draw_table() {
    static constexpr ks_draw_extension table{
        sizeof(ks_draw_extension), [](const ks_position* position, const ks_sink* text) {
            return guarded(
                nullptr, [&] { write(text, reinterpret_cast<const G*>(position)->draw_reason()); });
        }};
    return &table;
}

} // namespace kansosen::detail
