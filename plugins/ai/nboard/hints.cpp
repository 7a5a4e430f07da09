#include "nboard/hints.hpp"

#include "../common/othello_chances.hpp"

#include <cmath>
#include <sstream>

namespace kansosen::nboard {
namespace {

constexpr double widest_margin = othello::square_count;

int empty_squares(const Othello& position) {
    return static_cast<int>(std::ranges::count(position.text(), '-'));
}

// In discs. Of two numbers, which count a draw for either side, the mean.
std::optional<double> read_eval(std::string_view text) {
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
        const auto first = read_eval(text.substr(0, comma));
        const auto second =
            text.rfind(',') == comma ? read_eval(text.substr(comma + 1)) : std::nullopt;
        return first && second ? std::optional((*first + *second) / 2) : std::nullopt;
    }
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> number) || !stream.eof()) {
        return std::nullopt;
    }
    return std::clamp(number, -widest_margin, widest_margin);
}

std::vector<Move> read_line(Othello position, std::string_view text) {
    constexpr std::size_t move_length = 2;
    std::vector<Move> line;
    while (const auto move = find_legal_move(position, text.substr(0, move_length))) {
        line.push_back(*move);
        position.play(*move);
        text.remove_prefix(std::min(text.find_first_not_of('-', move_length), text.size()));
    }
    return line;
}

void prove(MoveValue& value, bool is_exact) {
    // No game ends with an odd or fractional margin.
    is_exact = is_exact && std::fmod(value.value, 2) == 0;
    value.proof = is_exact || value.value == 0 ? KS_PROOF_MARGIN : KS_PROOF_OUTCOME;
    value.verdict = value.value == 0 ? KS_DRAW : value.value > 0 ? KS_WIN : KS_LOSS;
    value.expected = value.value == 0 ? 0.5 : value.value > 0 ? 1 : 0;
    if (value.proof == KS_PROOF_OUTCOME) {
        value.bound = value.value > 0 ? KS_BOUND_LOWER : KS_BOUND_UPPER;
    }
}

} // namespace

MoveValue read_estimate(const Othello& position, Move move, std::string_view eval) {
    const std::optional<double> discs = read_eval(eval);
    if (!discs) {
        return {.move = move};
    }
    return {.move = move,
            .unit = KS_UNIT_POINTS,
            .value = *discs + 0.0, // Never -0.
            .expected = othello::expected_result(*discs, empty_squares(position)),
            .line = {move}};
}

std::optional<MoveValue> read_hint(const Othello& position,
                                   const std::vector<std::string_view>& words) {
    if (words.size() < 5 || (words[0] != "search" && words[0] != "book")) {
        return std::nullopt;
    }
    std::vector<Move> line = read_line(position, words[1]);
    MoveValue value = line.empty() ? MoveValue() : read_estimate(position, line.front(), words[2]);
    if (value.unit == KS_UNIT_NONE) {
        return std::nullopt;
    }
    value.line = std::move(line);

    // "12" is a depth and "91%" a selective search to the end.
    const std::string_view depth = words[4];
    const auto to_the_end = static_cast<std::uint32_t>(empty_squares(position));
    std::from_chars(depth.data(), depth.data() + depth.size(), value.depth);
    const bool reaches_end = depth.find('%') != std::string_view::npos;
    value.depth = reaches_end ? to_the_end : std::min(value.depth, to_the_end);
    if ((depth == "100%" || depth == "100%W") && words[2].find(',') == std::string_view::npos) {
        prove(value, depth == "100%");
    }
    return value;
}

MoveValue final_value(const Othello& end, Seat mover, Move move) {
    const Scores scores = end.scores();
    MoveValue value{.move = move,
                    .unit = KS_UNIT_POINTS,
                    .depth = 1,
                    .value = static_cast<double>(scores[mover] - scores[other(mover)]),
                    .final_scores = scores,
                    .line = {move}};
    prove(value, true);
    return value;
}

MoveValue value_before(Move move, const MoveValue& reply) {
    MoveValue value = reply;
    value.move = move;
    value.line.insert(value.line.begin(), move);
    value.depth += move == Othello::pass ? 0 : 1;
    value.value = 0 - reply.value;
    value.expected = 1 - reply.expected;
    if (reply.verdict == KS_WIN || reply.verdict == KS_LOSS) {
        value.verdict = reply.verdict == KS_WIN ? KS_LOSS : KS_WIN;
    }
    return value;
}

void sort_best_first(std::vector<MoveValue>& values) {
    std::ranges::stable_sort(values, std::greater(), [](const MoveValue& value) {
        return std::pair(value.expected, value.value);
    });
}

} // namespace kansosen::nboard
