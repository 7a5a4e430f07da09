// A game's position editor in C++. abi/edit.h gives the rules. The game G names a type,
// `using Draft = D;` or a nested `struct Draft`, which has:
//
//     static std::vector<Tool> tools();
//     explicit D(const G&);
//     static D parse(std::string_view text);
//     std::string text() const;
//     void apply(const EditStep&);   // Throws InvalidInput to refuse.
//     void view(View&) const;
//     G finish() const;              // Throws InvalidInput with what must change.
//
// Optional, both or neither:
//     Seat turn() const;
//     void set_turn(Seat);
#pragma once

#include "../abi/edit.h"
#include "view.hpp"

#include <optional>

namespace kansosen {

struct Tool {
    const char* name = nullptr; // A literal.
    ks_tool_kind kind = KS_TOOL_BRUSH;
    std::optional<Piece> piece{};
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
};

struct EditStep {
    std::size_t tool = 0; // Its index in tools().
    Target target = KS_NO_TARGET;
    std::int64_t number = 0;
    bool is_dragged = false; // Then it must paint, not toggle.
};

} // namespace kansosen
