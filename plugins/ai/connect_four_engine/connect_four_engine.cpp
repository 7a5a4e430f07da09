// The Connect Four engine as a strategy plugin. docs/connect-four-engine.md describes it.
#include "../../common/translations.hpp"
#include "built_in.hpp"
#include "thought.hpp"

#include <kansosen/sdk/plugin.hpp>

namespace kansosen::connect_four {
namespace {

constexpr std::size_t large_table_bytes = 32U << 20U;
constexpr std::size_t small_table_bytes = 1U << 20U;

// The text has the rows from the top, with a slash after each but the last.
Board board_of(std::string_view text) {
    if (text.size() != (rows * (columns + 1)) - 1) {
        throw InvalidInput("This engine plays only on 7 columns of 6");
    }
    Holes red = 0;
    Holes yellow = 0;
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            const char mark = text[((rows - 1 - row) * (columns + 1)) + column];
            const Holes hole = Holes{1} << ((column * stride) + row);
            red |= mark == 'X' ? hole : 0;
            yellow |= mark == 'O' ? hole : 0;
        }
    }
    const int played = count(red | yellow);
    return played % 2 == 0 ? Board{red, yellow, played} : Board{yellow, red, played};
}

class Engine {
public:
    static StrategyInfo info() {
        StrategyInfo info{.id = "connect-four-engine",
                          .name = translatable("Specialist"),
                          .summary = translatable("Knows Connect Four. It misses threats at level "
                                                  "1, and plays perfectly at level 10."),
                          .flags = KS_STRATEGY_VALUES_MOVES | KS_STRATEGY_SOLVES |
                                   KS_STRATEGY_ALWAYS_REPEATS,
                          .rank = 100,
                          .games = {{"connect-four", 1}},
                          .default_level = 3,
                          .review_depth = hole_count,
                          .second_look_depth = hole_count};
        for (const EngineLevel& level : engine_levels) {
            info.levels.push_back({level.name, level.time_cap_ms, level.rating});
        }
        return info;
    }

    // Under the rules version that info() names, a move is its column's number.
    void search(const Position& position, const Request& request, SearchHost& host) {
        const Board board = board_of(position.text());
        const Plan plan = Plan::of(request);
        std::optional<Solver> fresh;
        Solver& solver = plan.nodes != 0 ? fresh.emplace(bytes_for(plan.nodes)) : kept(plan);
        host.report(think(board, request, plan, built_in_openings(), solver, host));
    }

private:
    // How far a number of nodes goes depends on the table, so such a search starts with an empty
    // one.
    static std::size_t bytes_for(std::uint64_t nodes) {
        constexpr std::size_t bytes_per_node = 32;
        return bytes_per_node * static_cast<std::size_t>(std::min<std::uint64_t>(
                                    nodes, large_table_bytes / bytes_per_node));
    }

    Solver& kept(const Plan& plan) {
        constexpr int short_sight = 16;
        const bool is_small = plan.style.sight <= short_sight;
        std::optional<Solver>& solver = is_small ? m_small_solver : m_solver;
        return solver ? *solver : solver.emplace(is_small ? small_table_bytes : large_table_bytes);
    }

    std::optional<Solver> m_solver;
    std::optional<Solver> m_small_solver;
};

} // namespace
} // namespace kansosen::connect_four

KANSOSEN_PLUGIN({.name = kansosen::translatable("Connect Four engine"),
                 .version = KANSOSEN_VERSION,
                 .author = kansosen::translatable("The Kansosen authors"),
                 .translations = kansosen::bundled_translations()},
                strategy<kansosen::connect_four::Engine>())
