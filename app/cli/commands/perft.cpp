#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/start_options.hpp"

#include "core/arena/perft.hpp"
#include "core/base/language.hpp"

#include <fmt/core.h>

namespace kansosen::cli {
namespace {

class PerftCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        m_start.declare(syntax);
        syntax.number("DEPTH", m_depth, 0, KS_MAX_PLIES, "In plies. A pass is a ply");
        m_start.declare_position(syntax);
        syntax.number("--seed N", m_seed, 0, UINT64_MAX, "For a random start (default 0)");
        syntax.examples("perft othello 9");
    }

    void run(Context& context) override {
        Random random(m_seed);
        const Position start = m_start.resolve(context.plugins()).start(random);
        const auto grouped = [](std::uint64_t count) {
            return grouped_digits(static_cast<std::int64_t>(count));
        };
        const Stopwatch stopwatch;
        const PerftCounts counts = perft(start, m_depth, [&](std::uint64_t so_far) {
            context.console().show_progress(Text("Leaves so far: {1}", grouped(so_far)));
        });
        const double seconds = stopwatch.seconds();
        if (context.wants_json()) {
            context.print_json({{"leaves", counts.leaves},
                                {"at_depth", counts.at_depth},
                                {"seconds", seconds},
                                {"depth", m_depth},
                                {"position", start.text()}});
        } else {
            context.console().print(Text("Leaves at depth {1}: {2} ({3} s)", m_depth,
                                         grouped(counts.leaves), fmt::format("{:.3f}", seconds)));
            if (counts.at_depth != counts.leaves) {
                context.console().print(
                    Text("Without the games that ended sooner: {1}", grouped(counts.at_depth)));
            }
        }
    }

private:
    StartOptions m_start;
    std::uint64_t m_depth = 0;
    std::uint64_t m_seed = 0;
};

} // namespace

NamedCommand perft_command() {
    return {"perft", translatable("Count the leaves of the game's tree to a depth"),
            std::make_unique<PerftCommand>()};
}

} // namespace kansosen::cli
