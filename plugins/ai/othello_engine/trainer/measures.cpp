#include "trainer/measures.hpp"

#include "search/root.hpp"

#include <cstdio>
#include <map>

namespace kansosen::othello {
namespace {

class Deviation {
public:
    void add(Score difference) {
        m_squares += std::pow(static_cast<double>(difference) / per_disc, 2);
        ++m_count;
    }

    [[nodiscard]] double discs() const { return std::sqrt(m_squares / std::max(m_count, 1.0)); }

private:
    double m_squares = 0;
    double m_count = 0;
};

// By depth, from the evaluation alone.
std::map<int, Score> values_of(Team& team, const Board& board) {
    team.begin(1, {});
    std::map<int, Score> values{{0, team.evaluate(board)}};
    Root root(team, board);
    for (const int depth : {1, 2, 3, 4, 6, 8, 10, root.empties()}) {
        if (depth <= (root.empties() <= 20 ? root.empties() : 10)) {
            root.deepen({depth, depth < root.empties() ? 3 : certain}, 0);
            values[depth] = root.best().score;
        }
    }
    return values;
}

Board after_best_move(Team& team, const Board& board, std::uint64_t nodes) {
    team.begin(1, [nodes, spent = std::uint64_t{0}](std::uint64_t more) mutable {
        return (spent += more) > 2 * nodes;
    });
    Root root(team, board);
    for (const Reach reach : stages_for(root.empties())) {
        if (root.moves().size() == 1 || team.nodes() > nodes / 2 || !root.deepen(reach, 0)) {
            break;
        }
    }
    return root.best().after;
}

Board even_opening(Team& judge, Random& random) {
    while (true) {
        Board board = Board::start();
        for (int ply = 0; ply < 8 && board.moves() != 0; ++ply) {
            board = random.pick(Root(judge, board).moves()).after;
        }
        if (std::abs(judge.evaluate(board)) < 3 * per_disc) {
            return board;
        }
    }
}

} // namespace

void print_errors(const Network& network, const std::vector<Sample>& samples) {
    Team team(network, path_named("auto"), 0);
    constexpr int band = 6;
    std::map<int, Deviation> by_empties;
    Deviation all;
    for (const Sample& sample : samples) {
        const Score error = team.evaluate(sample.board()) - sample.score;
        by_empties[empties_of(sample.board()) / band * band].add(error);
        all.add(error);
    }
    std::printf("Error %.3f discs. By empty squares:", all.discs());
    for (const auto& [from, deviation] : by_empties) {
        std::printf(" %d+ %.2f", from, deviation.discs());
    }
    std::puts("");
}

void print_spreads(const Network& network, const std::vector<Sample>& samples, int positions) {
    Team team(network, path_named("auto"), 1U << 24U);
    for (const int empties : {12, 16, 20, 26, 34, 42, 50}) {
        std::map<std::pair<int, int>, Deviation> spreads;
        int taken = 0;
        for (const Sample& sample : samples) {
            if (empties_of(sample.board()) != empties || std::abs(sample.score) > 24 * per_disc ||
                ++taken > positions) {
                continue;
            }
            const std::map<int, Score> values = values_of(team, sample.board());
            for (const auto& [deep, value] : values) {
                for (const int shallow : {0, deep == empties ? 4 : probe_depth(deep)}) {
                    spreads[{deep, shallow}].add(value - values.at(shallow));
                }
            }
        }
        std::printf("%d empty squares, as shallow>deep measured/assumed:", empties);
        for (const auto& [depths, deviation] : spreads) {
            if (const auto [deep, shallow] = depths; deep > 0) {
                std::printf(" %d>%d %.1f/%.1f", shallow, deep, deviation.discs(),
                            spread(empties, shallow, deep));
            }
        }
        std::puts("");
    }
}

void print_duel(const Network& first, std::uint64_t first_nodes, const Network& second,
                std::uint64_t second_nodes, int games) {
    constexpr std::size_t table_bytes = 1U << 20U;
    std::array<Team, 2> teams{Team(first, path_named("auto"), table_bytes),
                              Team(second, path_named("auto"), table_bytes)};
    Random random(1);
    Board opening;
    double points = 0;
    double discs = 0;
    for (int game = 0; game < games; ++game) {
        opening = game % 2 == 0 ? even_opening(teams[0], random) : opening;
        Board board = opening;
        int turn = game % 2;
        for (; !board.is_over(); turn = 1 - turn) {
            board = after_best_move(teams[turn], board, turn == 0 ? first_nodes : second_nodes);
        }
        const int margin = turn == 0 ? board.final_margin() : -board.final_margin();
        points += margin > 0 ? 1 : margin == 0 ? 0.5 : 0;
        discs += margin;
    }
    std::printf("The first scored %.1f%% of %d games, by %+.2f discs a game\n",
                100 * points / games, games, discs / games);
}

} // namespace kansosen::othello
