// Builds the taps/1 table of a C++ game.
#pragma once

#include "../taps.hpp"
#include "view_export.hpp"

namespace kansosen::detail {

template <class G>
concept DescribesTaps = requires(const G& position) {
    { position.taps(ks_move()) } -> std::same_as<std::vector<Tap>>;
};

template <class G> std::vector<Target> targets_to_tap(const G& position, ks_move move) {
    if constexpr (DescribesTaps<G>) {
        return tapped_targets(position.taps(move));
    } else {
        return position.taps(move);
    }
}

inline void add_tap(const Tap& tap, const ks_tap_sink& sink) {
    const std::string prompt = tap.prompt.in(sink.language);
    const std::string label = tap.label.in(sink.language);
    const AbiPiece piece(tap.piece);
    auto result = make_sized<ks_tap>();
    result.role = tap.role;
    result.prompt = prompt.c_str();
    result.label = label.c_str();
    result.piece = piece.get();
    sink.add(sink.context, &result);
}

template <class G> const ks_taps_extension* taps_table() {
    static const ks_taps_extension table{
        sizeof(ks_taps_extension),
        [](const ks_position* position, ks_move move, const ks_tap_sink* sink) {
            return guarded(nullptr, [&] {
                for (const Tap& tap : reinterpret_cast<const G*>(position)->taps(move)) {
                    add_tap(tap, *sink);
                }
            });
        }};
    return &table;
}

} // namespace kansosen::detail
