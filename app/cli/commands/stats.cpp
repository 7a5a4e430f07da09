#include "cli/commands/commands.hpp"
#include "cli/commands/opening_stats.hpp"
#include "cli/context.hpp"
#include "cli/layout/table.hpp"

#include "core/arena/tally.hpp"
#include "core/base/language.hpp"
#include "core/stats/results_csv.hpp"

#include <fmt/core.h>

namespace kansosen::cli {
namespace {

struct Opponent {
    std::string game;
    std::string ai;
    std::uint32_t level = 0; // 0 if it played within limits, such as a depth.

    auto operator<=>(const Opponent&) const = default;
};

struct SplitTally {
    Tally unassisted{};
    Tally assisted{};

    void add(const Total& total) {
        (total.assistance == KS_ASSISTED ? assisted : unassisted) +=
            Tally{total.wins, total.draws, total.losses};
    }
};

struct OpponentResults {
    SplitTally all{};
    std::map<std::string, SplitTally> by_variant{};
};

using ResultsByOpponent = std::map<Opponent, OpponentResults>;

Json tally_json(const Tally& tally) {
    return {{"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}};
}

Json with_counts(Json object, const SplitTally& counts) {
    object.update(tally_json(counts.unassisted));
    object["assisted"] = tally_json(counts.assisted);
    return object;
}

Json opponent_json(const Opponent& opponent, const OpponentResults& results) {
    Json object = with_counts(
        {{"game", opponent.game}, {"ai", opponent.ai}, {"level", opponent.level}}, results.all);
    for (const auto& [variant, counts] : results.by_variant) {
        object["variants"].push_back(with_counts({{"variant", variant}}, counts));
    }
    return object;
}

std::string results_table(const ResultsByOpponent& all) {
    std::vector<Row> rows(1);
    for (const char* heading : {translatable("Game"), translatable("Variant"), translatable("AI"),
                                translatable("Level"), translatable("Wins"), translatable("Draws"),
                                translatable("Losses"), translatable("Assisted W/D/L")}) {
        rows.front().push_back(localised(heading));
    }
    for (const auto& [opponent, results] : all) {
        for (const auto& [variant, counts] : results.by_variant) {
            const auto& [alone, helped] = counts;
            rows.push_back({opponent.game, variant.empty() ? "-" : variant, opponent.ai,
                            opponent.level == 0 ? "-" : std::to_string(opponent.level),
                            std::to_string(alone.wins), std::to_string(alone.draws),
                            std::to_string(alone.losses),
                            fmt::format("{}/{}/{}", helped.wins, helped.draws, helped.losses)});
        }
    }
    return format_table(rows, "<<<>");
}

class StatsCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.optional("GAME", m_game, "Only this game");
        syntax.flag("--csv", m_wants_csv, "Write every finished game as CSV instead");
        syntax.flag("--openings", m_wants_openings, "Show only the results by opening");
        syntax.examples("stats\nstats othello --json\nstats --csv > results.csv");
    }

    void run(Context& context) override {
        const ResultsByOpponent all = read_results(context.workspace());
        if (m_wants_csv) {
            print_csv(context);
        } else if (all.empty()) {
            // Results outlive their plugin, so only now can an id be called unknown.
            const std::string game = m_game ? context.plugins().game(*m_game).id() : "GAME";
            const Text advice(
                translatable("No results yet. Finish a game against an AI in the app, or with: "
                             "kansosen-cli play {1}"),
                game);
            context.wants_json() ? context.console().tell(advice) : context.console().print(advice);
        } else if (m_wants_openings) {
            if (!print_opening_stats(context, m_game)) {
                context.console().tell("None of your games reached a named opening");
            }
        } else if (context.wants_json()) {
            for (const auto& [opponent, results] : all) {
                context.print_json(opponent_json(opponent, results));
            }
        } else {
            context.console().print(results_table(all));
            print_opening_stats(context, m_game, "\n");
        }
        if (context.has_met_trouble()) {
            context.console().fail();
        }
    }

private:
    void print_csv(Context& context) const {
        ResultsCsv csv(m_game);
        const auto next_piece = [&] {
            return context.workspace().store().wait_for(
                [&](OpenStore& store) { return csv.next_piece(store.results()); });
        };
        for (std::string piece = next_piece(); !piece.empty(); piece = next_piece()) {
            piece.pop_back(); // The console adds the last line feed.
            context.console().print(piece);
        }
        if (m_game && csv.rows() == 0) {
            static_cast<void>(context.plugins().game(*m_game)); // Throws for an unknown id.
        }
    }

    ResultsByOpponent read_results(Workspace& workspace) const {
        constexpr Grouping grouping =
            KS_GROUP_GAME | KS_GROUP_VARIANT | KS_GROUP_AI | KS_GROUP_LEVEL | KS_GROUP_ASSISTANCE;
        workspace.keeper().deliver_results();
        ResultsByOpponent all;
        const auto read_totals = [&](OpenStore& store) {
            return store.results().totals({.game = m_game, .mode = KS_MODE_AGAINST_AI}, grouping);
        };
        for (const Total& total : workspace.store().wait_for(read_totals)) {
            OpponentResults& results = all[{total.game, total.ai, total.level}];
            results.all.add(total);
            results.by_variant[total.variant].add(total);
        }
        return all;
    }

    std::optional<std::string> m_game;
    bool m_wants_csv = false;
    bool m_wants_openings = false;
};

} // namespace

NamedCommand stats_command() {
    return {"stats", translatable("Show your wins, draws and losses against each AI"),
            std::make_unique<StatsCommand>()};
}

} // namespace kansosen::cli
