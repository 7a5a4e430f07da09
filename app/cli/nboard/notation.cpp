#include "cli/nboard/notation.hpp"

#include "core/base/unicode.hpp"
#include "core/record/game_file.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kansosen::cli {

LineOfPlay read_ggf(const Game& game, std::string_view text) {
    if (text.find("(;") == std::string_view::npos) {
        throw InvalidInput("A game in GGF starts with \"(;\"");
    }
    std::optional<GameInFile> first;
    read_games(game, {.bytes = std::string(text)}, {}, [&](GameInFile found) {
        if (!first) {
            first = std::move(found);
        }
    });
    if (!first.value().line) {
        throw Error(first->error, KS_INVALID);
    }
    return std::move(*first->line);
}

void play_nboard_move(LineOfPlay& line, std::string_view written) {
    const std::string text = ascii_lower(trimmed(written.substr(0, written.find('/'))));
    if (text == "pa" || text == "pass") {
        // Some programs end a game with passes.
        if (!line.current().is_over()) {
            line.play("pass");
        }
        return;
    }
    line.play_after_any_pass(text);
}

std::string nboard_move(const Position& position, Move move) {
    std::string text = position.is_pass(move) ? "pA" : position.move_text(move);
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

double nboard_eval(const MoveValue& value) {
    if (value.unit == KS_UNIT_POINTS) {
        return value.value + 0.0; // Never -0.
    }
    // The protocol has only discs. In the midgame a lead of six wins about three games in four.
    const double expected = std::clamp(value.expected, 0.001, 0.999);
    return 6 * std::log(expected / (1 - expected)) / std::log(3.0);
}

std::optional<std::string> nboard_hint(const Position& position, const MoveValue& value) {
    const double eval = nboard_eval(value);
    const bool is_exact = value.bound == KS_BOUND_EXACT;
    // A proved outcome is read from the sign.
    const ks_verdict shown = eval == 0 ? KS_DRAW : eval > 0 ? KS_WIN : KS_LOSS;
    if (value.unit == KS_UNIT_NONE || (!is_exact && value.verdict != shown)) {
        return std::nullopt;
    }
    std::string depth = std::to_string(value.depth);
    if (value.verdict == shown) {
        const bool has_margin =
            value.proof == KS_PROOF_MARGIN && is_exact && value.unit == KS_UNIT_POINTS;
        depth = has_margin ? "100%" : "100%W";
    }
    std::vector<std::string> moves;
    Position reached = position;
    for (const Move move : value.line) {
        moves.push_back(nboard_move(reached, move));
        reached.play(move);
    }
    return fmt::format("search {} {:.2f} 0 {}", join(moves, "-"), eval, depth);
}

} // namespace kansosen::cli
