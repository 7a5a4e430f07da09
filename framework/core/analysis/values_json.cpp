#include "core/analysis/values_json.hpp"

#include "core/base/unicode.hpp"

namespace kansosen {
namespace {

std::vector<Move> read_stored_line(Position position, std::string_view text) {
    std::vector<Move> line;
    for (const std::string_view word : split_words(text)) {
        const std::optional<Move> move = find_move(position, word);
        if (!move) {
            throw InvalidInput("It has the illegal move \"{1}\"", excerpt(word));
        }
        line.push_back(*move);
        position.play(*move);
    }
    if (line.empty()) {
        throw InvalidInput("It has a value without a move");
    }
    return line;
}

MoveValue read_stored_value(const Position& position, const Json& item) {
    const auto code = [&](const char* key, int least, int most) {
        return static_cast<std::int32_t>(integer_field(item, key, least, most));
    };
    MoveValue value{.unit = code("unit", KS_UNIT_POINTS, KS_UNIT_HEURISTIC),
                    .bound = code("bound", 0, KS_BOUND_UPPER),
                    .proof = code("proof", 0, KS_PROOF_MARGIN),
                    .verdict = code("verdict", 0, KS_LOSS),
                    .outright = item.contains("outright"),
                    .depth = static_cast<std::uint32_t>(code("depth", 0, INT32_MAX)),
                    .value = real_field(item, "value"),
                    .expected = std::clamp(real_field(item, "expected"), 0.0, 1.0),
                    .line = read_stored_line(position, text_field(item, "line"))};
    value.move = value.line.front();
    if (item.contains("score_0")) {
        value.final_scores = {integer_field(item, "score_0", INT64_MIN, INT64_MAX),
                              integer_field(item, "score_1", INT64_MIN, INT64_MAX)};
    }
    return value;
}

} // namespace

double real_field(const Json& object, const char* key) {
    const auto found = object.find(key);
    if (found == object.end() || !found->is_number()) {
        throw bad_field(key);
    }
    return found->get<double>();
}

Json values_json(const Position& position, const MoveValues& values) {
    Json list = Json::array();
    for (const MoveValue& value : values) {
        Json item = Json::object();
        item["line"] = join(line_texts(position, value.line), " ");
        item["value"] = value.value;
        item["expected"] = value.expected;
        item["unit"] = value.unit;
        item["bound"] = value.bound;
        item["proof"] = value.proof;
        item["verdict"] = value.verdict;
        item["depth"] = value.depth;
        if (value.outright) {
            item["outright"] = true;
        }
        if (value.final_scores) {
            item["score_0"] = value.final_scores->at(0);
            item["score_1"] = value.final_scores->at(1);
        }
        list.push_back(std::move(item));
    }
    return list;
}

MoveValues read_values(const Position& position, const Json& list) {
    MoveValues values;
    std::vector<Move> moves;
    for (const Json& item : list) {
        values.push_back(read_stored_value(position, item));
        moves.push_back(values.back().move);
    }
    if (moves.empty() || !std::ranges::is_permutation(moves, position.legal_moves())) {
        throw InvalidInput("Its values are not one for each legal move");
    }
    return values;
}

} // namespace kansosen
