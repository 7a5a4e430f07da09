#include "cli/analysis_run.hpp"
#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/layout/text_board.hpp"
#include "cli/start_options.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/learn/puzzle_finder.hpp"

#include <chrono>

namespace kansosen::cli {
namespace {

void print_puzzle(Context& context, const WinPuzzle& puzzle) {
    const Position& position = puzzle.position();
    std::vector<std::string> answers;
    for (const Move move : puzzle.answers()) {
        answers.push_back(position.move_text(move));
    }
    const std::vector<std::string> line = line_texts(position, puzzle.line);
    if (context.wants_json()) {
        context.print_json({{"position", position.text()},
                            {"to_move", position.to_move()},
                            {"answers", answers},
                            {"line", line},
                            {"difficulty", puzzle.difficulty},
                            {"move_limit", puzzle.move_limit}});
        return;
    }
    Console& console = context.console();
    console.print(Text("{1}", position.text()));
    console.print(Text("{1}", draw_position(position, position.to_move())));
    console.print(Text("{1} to move and win. Difficulty {2} of 5.",
                       puzzle.lead_up.game().seat_name(position.to_move()), puzzle.difficulty));
    if (puzzle.move_limit != 0) {
        console.print(Text("Win in {1} moves.", puzzle.move_limit));
    }
    console.print(Text("Winning moves: {1}", join(answers, " ")));
    console.print(Text("Best play: {1}", join(line, " ")));
}

class PuzzlesCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        m_start.declare(syntax);
        syntax.number("--count N", m_count, 1, 100'000, "How many puzzles (default 1)");
        syntax.number("--seed N", m_seed, 0, UINT64_MAX, "The same seed gives the same puzzles");
        syntax.number("--difficulty N", m_difficulty, 1, hardest_puzzle,
                      "From 1 to 5 (default: a mixture)");
        syntax.optional("--daily DATE", m_date, "The app's daily puzzle for a date");
        for (const char* other : {"--count", "--seed", "--difficulty", "--option"}) {
            syntax.exclusive("--daily", other);
        }
        syntax.examples("puzzles othello --count 10 --difficulty 3 --seed 1 --json\n"
                        "puzzles connect-four --daily 2027-01-31");
    }

    void run(Context& context) override {
        const Setup setup = m_start.resolve(context.plugins());
        const PluginChoices& choices = context.workspace().choices();
        AnalysisRun run(choices, context.workspace().notify(), {});
        PuzzleFinder finder(PuzzleJudges(setup.game, choices, run.searches()));
        if (m_date) {
            print_puzzle(context,
                         find(run, finder, daily_wish(setup.game, checked(*m_date)), setup));
            return;
        }
        Random random(m_seed);
        PuzzleWish wish{.insists = m_difficulty != 0, .options = setup.options};
        for (std::uint64_t index = 0; index < m_count; ++index) {
            wish.seed = random.next();
            wish.difficulty =
                static_cast<int>(wish.insists ? m_difficulty : 1 + random.below(hardest_puzzle));
            const WinPuzzle puzzle = find(run, finder, wish, setup);
            wish.seen.insert(puzzle.position().text());
            if (index > 0 && !context.wants_json()) {
                context.console().print("");
            }
            print_puzzle(context, puzzle);
        }
    }

private:
    static bool is_in_calendar(const std::string& date) {
        const std::chrono::year year(std::stoi(date));
        return (year / std::stoi(date.substr(5)) / std::stoi(date.substr(8))).ok();
    }

    static std::string checked(const std::string& date) {
        std::string shape = date;
        std::ranges::replace_if(
            shape, [](char symbol) { return symbol >= '0' && symbol <= '9'; }, '0');
        if (shape != "0000-00-00" || !is_in_calendar(date)) {
            throw InvalidInput("\"{1}\" is not a date such as 2027-01-31", excerpt(date));
        }
        return date;
    }

    static WinPuzzle find(AnalysisRun& run, PuzzleFinder& finder, const PuzzleWish& wish,
                          const Setup& setup) {
        std::optional<WinPuzzle> puzzle;
        std::string error;
        finder.find(wish, [&](std::optional<WinPuzzle> found, const std::string& failure) {
            puzzle = std::move(found);
            error = failure;
        });
        run.wait_until([&] { return !finder.is_searching(); });
        if (puzzle) {
            return std::move(*puzzle);
        }
        if (!error.empty()) {
            throw Error(Text("{1}", error));
        }
        throw Error(wish.insists ? Text("No new puzzle of difficulty {1} was found in {2}",
                                        wish.difficulty, setup.game.name())
                                 : Text("No new puzzle was found in {1}", setup.game.name()));
    }

    StartOptions m_start;
    std::uint64_t m_count = 1;
    std::uint64_t m_seed = fresh_seed();
    std::uint64_t m_difficulty = 0;
    std::optional<std::string> m_date;
};

} // namespace

NamedCommand puzzles_command() {
    return {"puzzles", translatable("Find positions in which few moves win"),
            std::make_unique<PuzzlesCommand>()};
}

} // namespace kansosen::cli
