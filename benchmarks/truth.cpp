// Holds default reviews against exact answers that other solvers gave. Each argument is a file of
// games in the format that docs/benchmarks.md describes.
#include "core/analysis/game_analysis.hpp"
#include "core/base/identity.hpp"
#include "core/record/json_document.hpp"
#include "core/workspace/workspace.hpp"

#include <fmt/core.h>

#include <ctime>
#include <fstream>

namespace kansosen {
namespace {

struct Tally {
    int games = 0;
    int result_changing = 0;
    int caught = 0;
    int perfect = 0;
    int perfect_blamed = 0;
    int mistakes = 0;
    int with_reason = 0;
    int large_drops = 0;
    int large_drops_called_good = 0;
    int false_proofs = 0;
    double seconds = 0;
    double longest_seconds = 0;
};

// A margin, or else 1, 0 or -1.
double worth_of(const Json& answer) {
    if (answer.is_number()) {
        return answer.get<double>();
    }
    return answer == "draw" ? 0 : (answer == "win" ? 1 : -1);
}

ks_verdict verdict_of(double worth) {
    if (worth == 0) {
        return KS_DRAW;
    }
    return worth > 0 ? KS_WIN : KS_LOSS;
}

// `answers` has at least the move that was played and a best one, both or neither with a margin.
void hold_against(const Json& answers, const AnalysedGame& review, std::size_t ply, Tally& tally) {
    constexpr double large_drop = 12;
    const Verdict verdict = review.verdict(ply).value();
    const double played = worth_of(answers.at(review.line().moves()[ply].text));
    const bool has_margins = std::ranges::any_of(answers, &Json::is_number);
    double best = played;
    for (const Json& answer : answers) {
        best = answer.is_number() == has_margins ? std::max(best, worth_of(answer)) : best;
    }
    // Where a game has scores, keeping the result is not enough to be perfect.
    const bool is_perfect = played == best && (has_margins || !review.line().game().has_scores());
    const auto count = [](bool condition, int& all, bool also, int& part) {
        all += condition ? 1 : 0;
        part += condition && also ? 1 : 0;
    };
    count(verdict_of(played) != verdict_of(best), tally.result_changing, verdict.is_mistake(),
          tally.caught);
    count(is_perfect, tally.perfect, verdict.is_mistake(), tally.perfect_blamed);
    count(best - played >= large_drop, tally.large_drops, verdict.grade <= Grade::good,
          tally.large_drops_called_good);
    if (is_proved(verdict.played) && verdict.played.verdict != verdict_of(played)) {
        ++tally.false_proofs;
    }
}

void count_reasons(const AnalysedGame& review, Tally& tally) {
    for (const std::size_t ply : review.mistakes(nobody)) {
        ++tally.mistakes;
        const auto points_at_board = [](const Explanation& found) {
            return is_concrete(found.reason.code);
        };
        tally.with_reason +=
            std::ranges::any_of(review.reasons(review.line(), ply), points_at_board) ? 1 : 0;
    }
}

void review_game(Workspace& workspace, const Json& source, Tally& tally) {
    const Game game = workspace.plugins().game(text_field(source, "game"));
    LineOfPlay line(game, game.standard_start().value());
    for (const std::string& move : text_list_field(source, "moves")) {
        line.play(move);
    }
    const std::clock_t start = std::clock();
    EventQueue events;
    SearchService searches(make_thread_runner(), events.dispatcher(), workspace.notify());
    GameAnalysis analysis(Match(line, {}, {}), {workspace.choices(), searches}, [] {});
    analysis.set_running(true);
    events.run_until([&] { return !analysis.is_thinking(); });
    if (!analysis.is_complete()) {
        throw Error(analysis.error());
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    ++tally.games;
    tally.seconds += seconds;
    tally.longest_seconds = std::max(tally.longest_seconds, seconds);
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        if (const Json& answers = source.at("truth").at(ply);
            !answers.is_null() && !line.moves()[ply].was_forced) {
            hold_against(answers, analysis.game(), ply, tally);
        }
    }
    count_reasons(analysis.game(), tally);
}

void measure(Workspace& workspace, const Path& file) {
    std::ifstream input(file);
    Tally tally;
    for (std::string text; std::getline(input, text);) {
        review_game(workspace, Json::parse(text), tally);
    }
    if (tally.games == 0) {
        throw Error(Text("There are no games in {1}", file.string()));
    }
    fmt::print(
        "| {}, {} games | {} of {} | {} of {} | {} of {} | {} of {} | {} | {:.2f}, {:.2f} |\n",
        file.stem().string(), tally.games, tally.caught, tally.result_changing,
        tally.perfect_blamed, tally.perfect, tally.with_reason, tally.mistakes,
        tally.large_drops_called_good, tally.large_drops, tally.false_proofs,
        tally.seconds / tally.games, tally.longest_seconds);
}

} // namespace
} // namespace kansosen

int main(int count, char** arguments) try {
    if (count < 2) {
        std::fputs("Usage: benchmark-truth benchmarks/truth/*.jsonl\n", stderr);
        return 2;
    }
    const auto folder = std::filesystem::temp_directory_path() / kansosen::new_uuid();
    {
        kansosen::Workspace workspace(
            folder, [](const std::string& message) { throw kansosen::Error(message); });
        fmt::print(
            "| Default review | Result-changing moves caught | Perfect moves called mistakes "
            "| Mistakes with a real reason | Drops of 12 called good | False proofs "
            "| CPU seconds: mean, longest |\n|---|---|---|---|---|---|---|\n");
        for (const char* file : std::span(arguments, count).subspan(1)) {
            kansosen::measure(workspace, file);
        }
    }
    std::filesystem::remove_all(folder);
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
