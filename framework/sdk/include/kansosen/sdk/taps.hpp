// A tap that says what it means. abi/taps.h explains the roles. A game returns them from
//     std::vector<Tap> taps(Move) const;
#pragma once

#include "../abi/taps.h"
#include "view.hpp"

namespace kansosen {

struct Tap {
    Target target = KS_NO_TARGET;
    ks_tap_role role = KS_TAP_PLAIN;
    Text prompt{};
    Text label{};
    std::optional<Piece> piece{};

    static Tap from(Target cell) { return {cell, KS_TAP_FROM}; }
    static Tap to(Target cell) { return {cell, KS_TAP_TO}; }
    static Tap place(Target cell) { return {cell, KS_TAP_PLACE}; }
    static Tap take(Target cell) { return {cell, KS_TAP_TAKE}; }

    // Choices that are offered together have different numbers, from 0, and stand in that order.
    static Tap choice(int number, Text words, std::optional<Piece> picture = {}) {
        return {KS_FIRST_CHOICE + number, KS_TAP_CHOICE, {}, std::move(words), std::move(picture)};
    }

    // The same tap, with what a player reads while it is awaited.
    [[nodiscard]] Tap with_prompt(Text words) const {
        return {target, role, std::move(words), label, piece};
    }
};

inline std::vector<Target> tapped_targets(const std::vector<Tap>& taps) {
    std::vector<Target> targets;
    targets.reserve(taps.size());
    for (const Tap& tap : taps) {
        targets.push_back(tap.target);
    }
    return targets;
}

} // namespace kansosen
