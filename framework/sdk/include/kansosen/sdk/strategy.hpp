// What a strategy, or AI, is in C++. abi/strategy.h gives the rules for each part.
//
// Required:
//     static StrategyInfo info();
//     S();  or  explicit S(const Settings&);
//     void search(const Position&, const Request&, SearchHost&);
//
// Optional:
//     static int rank_for(const ks_game&);   // Must not throw.
#pragma once

#include "../abi/strategy.h"
#include "position.hpp"

namespace kansosen {

struct Level {
    const char* name = nullptr;
    std::uint32_t time_cap_ms = 0;
    std::int32_t rating = 0;
};

// Texts are literals, or otherwise live until the process ends.
struct StrategyInfo {
    const char* id = nullptr;
    const char* name = nullptr;
    const char* summary = "";
    std::uint32_t flags = 0;
    std::int32_t rank = 0;
    std::vector<ks_game_version> games{}; // Empty if it plays any game.
    std::vector<Level> levels{};
    std::uint32_t default_level = 0;
    std::vector<Option> options{};
    std::uint32_t review_depth = 0;
    std::uint64_t review_nodes = 0;
    std::uint32_t second_look_depth = 0;
    std::uint64_t second_look_nodes = 0;
};

struct Request {
    ks_goal goal = KS_GOAL_BEST_MOVE;
    std::uint32_t level = 0;
    bool exact = false;
    std::uint32_t depth = 0;
    std::uint32_t time_ms = 0;
    std::uint64_t nodes = 0;
    std::uint64_t seed = 0;
    std::uint32_t threads = 0;
    std::vector<Move> moves{}; // To consider. A strategy always finds at least one here.
    std::string start{};
    std::vector<std::string> history{};

    [[nodiscard]] bool has_limit() const { return depth != 0 || time_ms != 0 || nodes != 0; }
};

struct MoveValue {
    Move move = 0;
    ks_unit unit = KS_UNIT_NONE;
    ks_bound bound = KS_BOUND_EXACT;
    ks_proof proof = KS_PROOF_ESTIMATE;
    ks_verdict verdict = KS_UNDECIDED;
    bool outright = false;
    std::uint32_t depth = 0;
    double value = 0;
    double expected = 0.5;
    std::optional<Scores> final_scores{};
    std::vector<Move> line{};
    std::uint32_t distance = 0;

    bool operator==(const MoveValue&) const = default;
};

struct Report {
    std::vector<MoveValue> values{}; // The move to play first.
    std::uint64_t nodes = 0;
    std::uint32_t certainty = 0;

    bool operator==(const Report&) const = default;
};

class SearchHost {
public:
    explicit SearchHost(const ks_search_host& host) : m_host(host) {}

    // Any thread. Ask at least every 10 ms.
    [[nodiscard]] bool should_stop() const { return m_host.should_stop(m_host.context) != 0; }

    // Replaces any earlier report. The last one is the answer.
    void report(const Report& report) const {
        std::vector<ks_move_value> values;
        for (const MoveValue& value : report.values) {
            values.push_back(to_abi(value));
        }
        const auto pointers = detail::pointers_to(values);
        auto result = detail::make_sized<ks_report>();
        result.values = pointers.data();
        result.value_count = detail::count_of(pointers);
        result.nodes = report.nodes;
        result.certainty = report.certainty;
        m_host.report(m_host.context, &result);
    }

    // Reports a move without a value.
    void choose(Move move) const { report({.values = {{.move = move}}}); }

private:
    static ks_move_value to_abi(const MoveValue& value) {
        auto result = detail::make_sized<ks_move_value>();
        result.flags = value.outright ? KS_VALUE_OUTRIGHT : 0;
        result.move = value.move;
        result.unit = value.unit;
        result.bound = value.bound;
        result.proof = value.proof;
        result.verdict = value.verdict;
        result.depth = value.depth;
        result.value = value.value;
        result.expected = value.expected;
        if (value.final_scores) {
            result.flags |= KS_VALUE_FINAL_SCORES;
            std::copy_n(value.final_scores->begin(), 2, result.final_scores);
        }
        result.line = value.line.data();
        result.line_length = detail::count_of(value.line);
        result.distance = value.distance;
        return result;
    }

    const ks_search_host& m_host;
};

} // namespace kansosen
