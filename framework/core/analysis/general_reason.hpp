// What the reasons that hold in any game are made with.
#pragma once

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/game_reasons.hpp"

#include <span>

namespace kansosen {

inline Explanation general_reason(const char* code, const std::vector<Move>& line, const Text& text,
                                  std::vector<std::string> arguments = {}) {
    return {{code, std::move(arguments), line}, localised(text)};
}

inline Position position_after(Position position, std::span<const Move> line) {
    for (const Move move : line) {
        position.play(move);
    }
    return position;
}

// As a sentence names it.
inline std::string spoken_move(const Position& position, Move move) {
    return excerpt(position.move_name(move, language()));
}

} // namespace kansosen
