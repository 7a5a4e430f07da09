#include "cli/nboard/notation.hpp"

#include "core/base/unicode.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kansosen::cli {
namespace {

struct GgfProperty {
    std::string name; // In lower case.
    std::string_view value;
};

std::vector<GgfProperty> ggf_properties(std::string_view text) {
    const std::size_t start = text.find("(;");
    if (start == std::string_view::npos) {
        throw InvalidInput("A game in GGF starts with \"(;\"");
    }
    std::vector<GgfProperty> properties;
    for (text = trimmed(text.substr(start + 2)); !text.starts_with(";)");) {
        const std::size_t open = text.find('[');
        const std::size_t close = text.find(']', open);
        if (close == std::string_view::npos) {
            throw InvalidInput("The game is cut short. In GGF it ends with \";)\"");
        }
        properties.push_back({ascii_lower(trimmed(text.substr(0, open))),
                              trimmed(text.substr(open + 1, close - open - 1))});
        text = trimmed(text.substr(close + 1));
    }
    return properties;
}

// TY and BO both start with the board's size.
std::string_view after_board_size(std::string_view value) {
    constexpr std::string_view digits = "0123456789";
    const std::string_view rest = value.substr(std::min(value.find_first_of(digits), value.size()));
    const std::string_view size = rest.substr(0, rest.find_first_not_of(digits));
    if (!size.empty() && size != "8") {
        throw InvalidInput("The board's size is {1}, and only 8 can be played", excerpt(size));
    }
    return size.empty() ? value : rest.substr(1);
}

Position ggf_start(const Game& game, const std::vector<GgfProperty>& properties) {
    Position start = game.set_up({}, 0);
    for (const auto& [name, value] : properties) {
        if (name == "gm" && ascii_lower(value) != "othello") {
            throw InvalidInput("The game is {1}, not Othello", excerpt(value));
        }
        if (name == "ty") {
            after_board_size(value);
            if (ascii_lower(value).find('a') != std::string::npos) {
                throw InvalidInput("Anti-Othello cannot be played");
            }
        }
        if (name == "bo") {
            start = game.parse(std::string(after_board_size(value)));
        }
    }
    return start;
}

} // namespace

LineOfPlay read_ggf(const Game& game, std::string_view text) {
    const std::vector<GgfProperty> properties = ggf_properties(text);
    LineOfPlay line(game, ggf_start(game, properties));
    for (const auto& [name, value] : properties) {
        if (name == "b" || name == "w") {
            const std::size_t length = line.length();
            play_nboard_move(line, value);
            if (line.length() > length && line.moves().back().seat != (name == "b" ? 0 : 1)) {
                throw InvalidInput("Move {1}, {2}, is given to the wrong colour", line.length(),
                                   line.moves().back().text);
            }
        }
    }
    return line;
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
    const std::optional<Move> pass = forced_pass(line.current());
    if (pass && find_move(line.current().after(*pass), text)) {
        line.play(*pass);
    }
    line.play(text);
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
