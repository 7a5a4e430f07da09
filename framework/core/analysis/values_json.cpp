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
    if (item.contains("distance")) {
        value.distance = static_cast<std::uint32_t>(integer_field(item, "distance", 0, UINT32_MAX));
    }
    if (item.contains("score_0")) {
        value.final_scores = {integer_field(item, "score_0", INT64_MIN, INT64_MAX),
                              integer_field(item, "score_1", INT64_MIN, INT64_MAX)};
    }
    return value;
}

MoveValues read_some_values(const Position& position, const Json& list) {
    if (!list.is_array() || list.empty()) {
        throw InvalidInput("Its values are not one for each legal move");
    }
    MoveValues values;
    for (const Json& item : list) {
        values.push_back(read_stored_value(position, item));
    }
    return values;
}

std::vector<Move> sorted_moves(const MoveValues& values) {
    std::vector<Move> moves(values.size());
    std::ranges::transform(values, moves.begin(), &MoveValue::move);
    std::ranges::sort(moves);
    return moves;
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
        if (value.distance != 0) {
            item["distance"] = value.distance;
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
    MoveValues values = read_some_values(position, list);
    if (!std::ranges::is_permutation(sorted_moves(values), position.legal_moves())) {
        throw InvalidInput("Its values are not one for each legal move");
    }
    return values;
}

void put_findings(Json& object, const Position& position, const Findings& findings) {
    object["nodes"] = std::min<std::uint64_t>(findings.nodes, INT64_MAX);
    object["values"] = values_json(position, findings.first_look);
    for (const auto& look : findings.second_looks) {
        object["second_looks"].push_back(values_json(position, look.second));
    }
    if (findings.is_final) {
        object["final"] = true;
    }
}

Findings read_findings(const Json& object, const Position& position) {
    Findings findings{
        .first_look = read_values(position, typed_field(object, "values", Json::value_t::array)),
        .is_final = object.contains("final"),
        .nodes = static_cast<std::uint64_t>(integer_field(object, "nodes", 0, INT64_MAX))};
    if (object.contains("second_looks")) {
        for (const Json& look : typed_field(object, "second_looks", Json::value_t::array)) {
            const MoveValues values = read_some_values(position, look);
            findings.second_looks[sorted_moves(values)] = values;
        }
    }
    return findings;
}

void put_source(Json& object, const Source& source) {
    object["analyst"] = source.analyst;
    object["analyst_version"] = source.version;
    object["work"] = source.work;
}

Source read_source(const Json& object) {
    if (integer_field(object, "version", 1, INT32_MAX) == 1) {
        return {};
    }
    return {text_field(object, "analyst"), text_field(object, "analyst_version"),
            text_field(object, "work")};
}

} // namespace kansosen
