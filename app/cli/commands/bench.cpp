#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/layout/table.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/base/language.hpp"

#include <fmt/core.h>

namespace kansosen::cli {
namespace {

struct BenchPosition {
    const char* text;
    std::uint32_t depth; // 0 to solve it.
};

// From the engine's self-play.
constexpr std::array<BenchPosition, 10> bench_positions{{
    {"--O--------O------OXOOO---XXX------XX------OX------------------- X", 14},
    {"-----------XO---OOXOOOX--OXXOOO---OXX-O------X------------------ X", 14},
    {"------------XO----OOXXXO-OOOXXX---OOXOXX---OXXXX----O----------- X", 14},
    {"-------------------XOO-----XOOO--OXOOOOX-XXOOXXX--OXXX-X-OOOOOO- X", 14},
    {"-XXXX-----XXXO---XXXXO--XXXXXO--X-OXOO--XOOOOOO---XXOO-----X---- X", 14},
    {"XXXXOO--O-XXOO---OOOOOXXXOOXOOX-XXOXOOO-XXXXOOOO--XXXX---XXXX--- X", 0},
    {"--OOOOO-X--XOO--XXXXOOO-XXOOXOX--OOOOXX-OOOXXO-XO-XXOX---XXXXX-- X", 0},
    {"---OOOO-----XO-XO-XXOOXX-OXOOXO--OOXXXOOOOXOOOOO-XXXXX---XXXXX-- X", 0},
    {"----------X-X-O-X-OXOO--XOOXXXXXOOOOXXXXOOOXXXXX-OOXXX-X-OOOOOO- X", 0},
    {"-OOOOOO-XXXXXO---XXXOX--OOXXOX--OOOXOX--OOOXOXX-O-OOOX-----OO--- X", 0},
}};

class BenchCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.optional("--ai AI", m_ai, "What to measure (default: othello-engine on one thread)");
        syntax.examples("bench\n"
                        "bench --ai othello-engine:simd=portable");
    }

    void run(Context& context) override {
        const Game game = context.plugins().game("othello");
        const AiSpec spec = AiSpec::parse(m_ai.value_or("othello-engine"));
        // Without the options saved in the app, which would change the signature.
        Searcher searcher(context.plugins().strategy(spec.id), spec.options);
        std::vector<Row> rows{{"", localised("Depth"), localised("Best"), localised("Value"),
                               localised("Nodes"), localised("Seconds")}};
        std::uint64_t nodes = 0;
        double seconds = 0;
        for (const BenchPosition& bench : bench_positions) {
            context.console().show_progress(Text("Position {1}", rows.size()));
            Request request = spec.request();
            request.threads = std::max(request.threads, 1U);
            if (!request.has_limit() && request.level == 0) {
                request.depth = bench.depth;
                request.exact = bench.depth == 0;
            }
            const Position position = game.parse(bench.text);
            const Stopwatch stopwatch;
            const Report report = searcher.search(game, position, request);
            const double took = stopwatch.seconds();
            const MoveValue& best = report.values.front();
            rows.push_back({std::to_string(rows.size()), std::to_string(best.depth),
                            position.move_text(best.move), value_label(best), grouped(report.nodes),
                            fmt::format("{:.3f}", took)});
            nodes += report.nodes;
            seconds += took;
        }
        const auto rate = static_cast<std::uint64_t>(static_cast<double>(nodes) / seconds);
        if (context.wants_json()) {
            context.print_json({{"positions", bench_positions.size()},
                                {"seconds", seconds},
                                {"nodes", nodes},
                                {"nodes_per_second", rate},
                                {"signature", nodes}});
            return;
        }
        context.console().print(format_table(rows, ">><>>>"));
        context.console().print(Text("Time: {1} s\nNodes: {2} ({3} a second)\nSignature: {4}",
                                     fmt::format("{:.3f}", seconds), grouped(nodes), grouped(rate),
                                     nodes));
    }

private:
    static std::string grouped(std::uint64_t number) {
        return grouped_digits(static_cast<std::int64_t>(number));
    }

    std::optional<std::string> m_ai;
};

} // namespace

NamedCommand bench_command() {
    return {"bench", translatable("Time the Othello engine on built-in positions"),
            std::make_unique<BenchCommand>()};
}

} // namespace kansosen::cli
