#include "cli/analysis_run.hpp"
#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "cli/layout/table.hpp"
#include "cli/start_options.hpp"

#include "core/analysis/value_wording.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/record/move_list.hpp"
#include "core/record/wording.hpp"

#include <fmt/core.h>

namespace kansosen::cli {
namespace {

struct TimedValuation {
    Valuation found{}; // Without values if the game is over.
    double seconds = 0;
};

Json value_json(const Position& position, const MoveValue& value) {
    // Indexed by the ABI's constants, which the Searcher has checked.
    constexpr std::array units{"", "points", "probability", "heuristic"};
    constexpr std::array bounds{"exact", "lower", "upper"};
    constexpr std::array proofs{"estimate", "outcome", "margin"};
    constexpr std::array outcomes{"", "win", "draw", "loss"};
    const bool is_valued = value.unit != KS_UNIT_NONE;
    return {{"move", position.move_text(value.move)},
            {"value", is_valued && !value.outright ? plain_number(value.value) : Json()},
            {"unit", is_valued ? Json(units.at(value.unit)) : Json()},
            {"bound", bounds.at(value.bound)},
            {"proof", proofs.at(value.proof)},
            {"outcome", value.verdict != KS_UNDECIDED ? Json(outcomes.at(value.verdict)) : Json()},
            {"outright", value.outright},
            {"depth", value.depth},
            {"line", line_texts(position, value.line)}};
}

Json analysis_json(const Position& position, const TimedValuation& analysis) {
    Json moves = Json::array();
    for (const MoveValue& value : analysis.found.values) {
        moves.push_back(value_json(position, value));
    }
    return {{"position", position.text()},
            {"to_move", seat_or_null(position.to_move())},
            {"best", moves.empty() ? Json() : moves.front().at("move")},
            {"nodes", analysis.found.nodes},
            {"seconds", analysis.seconds},
            {"moves", moves}};
}

std::string grouped_nodes(const Valuation& found) {
    return grouped_digits(static_cast<std::int64_t>(found.nodes));
}

void print_analysis(Console& console, const Game& game, const Position& position,
                    const TimedValuation& analysis) {
    console.print(position.text());
    if (position.is_over()) {
        console.print(Text("The game is over. {1}.", describe_ending(game, {}, position, nobody)));
        return;
    }
    const std::vector<MoveValue>& values = analysis.found.values;
    console.print(Text("{1} to move. {2}.", game.seat_name(position.to_move()),
                       describe_advice(game, position, values.front(), nobody)));
    std::vector<Row> rows{{localised("Move"), localised("Value"), "", localised("Line")}};
    for (const MoveValue& value : values) {
        rows.push_back({position.move_text(value.move), value_label(value),
                        localised(value.proof == KS_PROOF_ESTIMATE ? translatable("estimated")
                                                                   : translatable("proved")),
                        join(line_texts(position, value.line), " ")});
    }
    if (values.front().unit != KS_UNIT_NONE) {
        console.print(format_table(rows, "<><"));
    }
    console.print(Text("Nodes: {1} ({2} s)", grouped_nodes(analysis.found),
                       fmt::format("{:.3f}", analysis.seconds)));
}

class AnalyseCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.alias("analyze");
        m_start.declare(syntax);
        m_start.declare_position(syntax);
        syntax.optional("--positions FILE", m_file, "A position a line, and any moves after a ;");
        syntax.exclusive("--position", "--positions");
        syntax.optional("--moves TEXT", m_moves, "Play these moves first");
        syntax.optional("--ai AI", m_ai, "The analyst (default: the game's best)");
        syntax.flag("--exact", m_is_exact, "Search to the end of the game");
        syntax.flag("--best", m_wants_best_only, "Value only the best move");
        syntax.number("--seed N", m_seed, 0, UINT64_MAX, "For the AI's random choices (default 0)");
        syntax.examples("analyse othello --moves 'f5 d6 c3' --ai alphabeta:depth=8\n"
                        "analyse othello --positions endgames.obf --exact --best --json\n"
                        "analyse weighted-tictactoe --position '1 2 3 4 5 6 7 8 9'");
    }

    void run(Context& context) override {
        const Setup setup = m_start.resolve(context.plugins());
        const Game& game = setup.game;
        AnalysisRun run(context.workspace().choices(), context.workspace().notify(),
                        wishes(context, game));
        run.analysis().check(game, Purpose::advice);
        if (!m_file) {
            analyse(context, run, line_from(game, only_position(setup)));
            return;
        }
        read_positions_in(*m_file, [&](const PositionInFile& found) {
            if (found.index > 1 && !context.wants_json()) {
                context.console().print("");
            }
            try {
                LineOfPlay line = line_in(game, found, context.console());
                play_written_moves(line, m_moves.value_or(""));
                analyse(context, run, line);
            } catch (const Error& failure) {
                context.reject_entry(*m_file, found.index, found.line_number, message_of(failure));
            }
        });
    }

private:
    [[nodiscard]] AnalysisWishes wishes(const Context& context, const Game& game) const {
        const auto spec = m_ai ? std::optional(AiSpec::parse(*m_ai)) : std::nullopt;
        if (spec && !m_wants_best_only) {
            const Strategy strategy = context.plugins().strategy(spec->id);
            if (strategy.plays(game) && !strategy.values_moves()) {
                throw InvalidInput(
                    "The AI \"{1}\" cannot value each move. Add --best for its choice",
                    strategy.id());
            }
        }
        return {spec, m_is_exact, m_wants_best_only, m_seed};
    }

    static Position only_position(const Setup& setup) {
        const std::optional<Position> position =
            setup.position ? setup.position : setup.game.standard_start(setup.options);
        if (!position) {
            throw InvalidInput("{1} has no standard start, so it needs --position or --positions. "
                               "The new command writes positions",
                               setup.game.name());
        }
        return *position;
    }

    // OBF has scored alternatives after the position, as in "G8:+18", and people write remarks.
    [[nodiscard]] LineOfPlay line_in(const Game& game, const PositionInFile& found,
                                     Console& console) const {
        LineOfPlay line = found.text.empty() ? MoveListFormat(game).read("")
                                             : LineOfPlay(game, game.parse(found.text));
        const std::string_view first = found.sequel.substr(0, found.sequel.find_first_of(" \t;"));
        if (first.find(":+") != std::string_view::npos ||
            first.find(":-") != std::string_view::npos || first.ends_with(":0") ||
            first.starts_with('%') || first.starts_with('#')) {
            return line;
        }
        try {
            play_written_moves(line, found.sequel, WrittenWords::may_be_remarks);
        } catch (const InvalidInput&) {
            const bool is_remark = first.size() > 2 && std::ranges::none_of(first, [](char symbol) {
                                       return symbol >= '0' && symbol <= '9';
                                   });
            if (!is_remark) {
                throw;
            }
            console.tell(
                at_line(m_file.value(), found.line_number,
                        localised(Text("\"{1}\" was not read as moves", excerpt(found.sequel)))));
        }
        return line;
    }

    [[nodiscard]] LineOfPlay line_from(const Game& game, Position start) const {
        LineOfPlay line(game, std::move(start));
        play_written_moves(line, m_moves.value_or(""));
        return line;
    }

    static TimedValuation value_moves(Console& console, AnalysisRun& run, const LineOfPlay& line) {
        const Stopwatch stopwatch;
        Valuation latest;
        const SearchTicket ticket = run.analysis().ask(line, Purpose::advice, [&](Valuation found) {
            latest = std::move(found);
            if (!latest.is_final) {
                const MoveValue& best = latest.values.front();
                console.show_progress(Text("Depth {1}: {2} {3} (nodes: {4})", best.depth,
                                           line.current().move_text(best.move), value_label(best),
                                           grouped_nodes(latest)));
            }
        });
        run.wait_until([&] { return latest.is_final; });
        if (!latest.error.empty()) {
            throw Error(Text("{1}", latest.error));
        }
        return {std::move(latest), stopwatch.seconds()};
    }

    static void analyse(Context& context, AnalysisRun& run, const LineOfPlay& line) {
        const Position& position = line.current();
        const TimedValuation analysis =
            position.is_over() ? TimedValuation() : value_moves(context.console(), run, line);
        if (context.wants_json()) {
            context.print_json(analysis_json(position, analysis));
        } else {
            print_analysis(context.console(), line.game(), position, analysis);
        }
    }

    StartOptions m_start;
    std::optional<std::string> m_file;
    std::optional<std::string> m_moves;
    std::optional<std::string> m_ai;
    bool m_is_exact = false;
    bool m_wants_best_only = false;
    std::uint64_t m_seed = 0;
};

} // namespace

NamedCommand analyse_command() {
    return {"analyse", translatable("Value the moves in a position"),
            std::make_unique<AnalyseCommand>()};
}

} // namespace kansosen::cli
