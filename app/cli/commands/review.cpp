#include "cli/analysis_run.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/review_numbers.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "cli/layout/table.hpp"
#include "cli/start_options.hpp"

#include "core/analysis/game_analysis.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/board/opening.hpp"
#include "core/record/clock.hpp"
#include "core/record/damaged_record.hpp"
#include "core/review/move_figures.hpp"
#include "core/review/review_wording.hpp"

#include <cmath>
#include <set>

namespace kansosen::cli {
namespace {

Json reasons_json(const AnalysedGame& review, std::size_t ply) {
    Json reasons = Json::array();
    for (const auto& [reason, text] : review.reasons(review.line(), ply)) {
        const std::string line = describe_line(review.line().at(ply), reason.line, KS_MAX_PLIES);
        reasons.push_back({{"code", reason.code},
                           {"text", text},
                           {"arguments", reason.arguments},
                           {"line", split_words(line)}});
    }
    return reasons;
}

Json with_times(Json entry, const AnalysedGame& review, std::size_t ply) {
    const MoveTime time = review.match().record().time_at(ply);
    for (const auto& [key, value] :
         {std::pair("spent_ms", time.spent_ms), {"left_ms", time.left_ms}}) {
        if (value != KS_UNTIMED) {
            entry[key] = value;
        }
    }
    return entry;
}

Json reviewed_move_json(const AnalysedGame& review, std::size_t ply) {
    const PlayedMove& played = review.line().moves()[ply];
    Json entry{{"seat", played.seat},
               {"move", played.text},
               {"best", nullptr},
               {"loss", nullptr},
               {"grade", nullptr}};
    if (const std::optional<Verdict> verdict = review.verdict(ply)) {
        entry["best"] = review.line().at(ply).move_text(verdict->best.move);
        entry["loss"] = verdict->loss ? plain_number(*verdict->loss) : Json();
        entry["grade"] = grade_name(verdict->grade);
        entry["chances_lost"] = to_places(verdict->chances_lost, 1e4);
        entry["cost"] = to_places(verdict->cost, 1e4);
        entry["proved"] = played.was_forced ? review.chances(ply).value_or(Chances()).is_proved
                                            : verdict->is_proved();
        entry["turning_point"] = verdict->is_turning_point();
    }
    if (const std::optional<Chances> chances = review.chances(ply)) {
        entry["chances"] = to_places(chances->for_seat_0, 1e4);
    }
    entry.update(move_numbers_json(review, ply));
    entry["reasons"] = reasons_json(review, ply);
    return with_times(std::move(entry), review, ply);
}

Json lessons_json(const AnalysedGame& review, Seat seat) {
    Json lessons = Json::array();
    for (const Lesson& lesson : lessons_for(review, seat)) {
        lessons.push_back(
            with_times({{"seat", seat},
                        {"ply", lesson.ply},
                        {"plies", lesson.plies},
                        {"cost", to_places(lesson.cost, 1e4)},
                        {"code", lesson.reason ? Json(lesson.reason->reason.code) : Json()},
                        {"title", lesson_title(review, lesson)},
                        {"text", lesson_text(review, lesson)}},
                       review, lesson.ply));
    }
    return lessons;
}

Json review_json(std::size_t index, const AnalysedGame& review) {
    Json moves = Json::array();
    for (std::size_t ply = 0; ply < review.line().length(); ++ply) {
        moves.push_back(reviewed_move_json(review, ply));
    }
    const std::optional<Opening> opening = opening_of(review.line());
    return {{"index", index},
            {"opening", opening ? Json(opening->english) : Json()},
            {"accuracy",
             {to_places(performance_of(review, 0).accuracy, 10),
              to_places(performance_of(review, 1).accuracy, 10)}},
            {"analyst", review.source().analyst},
            {"work", review.source().work},
            {"lessons", Json::array({lessons_json(review, 0), lessons_json(review, 1)})},
            {"moves", moves}};
}

// A line that several reasons share follows only the first, and a lone move needs none.
void print_reasons(Console& console, const Position& position,
                   const std::vector<Explanation>& reasons) {
    std::set<std::string> printed;
    for (const auto& [reason, text] : reasons) {
        const std::string line = describe_line(position, reason.line, 10);
        if (reason.line.size() > 1 && printed.insert(line).second) {
            console.print(Text("  {1}: {2}", text, line));
        } else {
            console.print("  " + text);
        }
    }
}

void print_moves(Console& console, const AnalysedGame& review) {
    const LineOfPlay& line = review.line();
    const Game& game = line.game();
    std::vector<Row> rows{{"", localised("Side"), localised("Move"), localised("Value"),
                           localised("Lost"), localised("Grade"), localised("Best")}};
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        const PlayedMove& played = line.moves()[ply];
        const std::optional<Verdict> verdict = review.verdict(ply);
        Row& row = rows.emplace_back(
            Row{played.is_forced_pass() ? "" : std::to_string(line.number_at(ply)),
                game.seat_name(played.seat), played.text});
        const MoveFigures figures = move_figures(review, line, ply);
        row.insert(row.end(), {figures.value, figures.loss});
        const char* ungraded =
            ply < review.first_graded() ? translatable("Dealt") : translatable("Not reviewed");
        row.push_back(verdict ? grade_label(verdict->grade) : localised(ungraded));
        const bool has_better = verdict && verdict->grade > Grade::best;
        row.push_back(has_better ? line.at(ply).move_text(verdict->best.move) + " " +
                                       value_figure(review, verdict->best)
                                 : "");
    }
    console.print(format_table(rows, "><<>><"));
    if (const std::string solved = describe_solved(review); !solved.empty()) {
        console.print(solved);
    }
}

void print_mistakes(Console& console, const AnalysedGame& review) {
    const LineOfPlay& line = review.line();
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        const Verdict verdict = review.verdict(ply).value_or(Verdict());
        if (verdict.is_worth_learning()) {
            console.print(Text(verdict.is_proved() ? translatable("\n{1} (proved)")
                                                   : translatable("\n{1} (estimated)"),
                               verdict_headline(line, ply, verdict)));
            print_reasons(console, line.at(ply), explain(line.at(ply), verdict));
            if (const std::string time = describe_time_spent(review.match().record(), ply);
                !time.empty()) {
                console.print("  " + time);
            }
        }
    }
}

void print_lessons(Console& console, const AnalysedGame& review, Seat seat) {
    const Performance performance = performance_of(review, seat);
    console.print("");
    console.print(Text("{1}: {2}% accurate, {3}", review.line().game().seat_name(seat),
                       std::lround(performance.accuracy), describe_errors(performance)));
    if (const std::optional<PointsLost> lost = points_lost(review, seat)) {
        console.print("  " + describe_points_lost(review.line().game(), *lost));
    }
    int number = 0;
    for (const Lesson& lesson : lessons_for(review, seat)) {
        console.print("  " + std::to_string(++number) + ". " + lesson_title(review, lesson));
        if (const std::string text = lesson_text(review, lesson); !text.empty()) {
            console.print(std::string(5, ' ') + text);
        }
    }
}

// The lessons come last, where a terminal leaves them in view.
void print_review(Console& console, std::size_t index, const AnalysedGame& review) {
    console.print(Text(index > 1 ? translatable("\nGame {1}") : translatable("Game {1}"), index));
    if (const std::optional<Opening> opening = opening_of(review.line())) {
        console.print(Text("Opening: {1}", opening->name));
    }
    print_moves(console, review);
    print_mistakes(console, review);
    print_lessons(console, review, 0);
    print_lessons(console, review, 1);
}

class ReviewCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.required("GAME", m_game, game_help);
        syntax.required("FILE", m_file, games_file_help);
        syntax.optional("--ai AI", m_ai, "The analyst (default: the one that the app uses)");
        syntax.number("--from-move N", m_from_move, 1, KS_MAX_PLIES,
                      "Grade no move before this one, such as those of a dealt opening");
        syntax.examples("review othello games.txt\n"
                        "review othello xot.txt --from-move 9\n"
                        "review othello games.txt --ai othello-engine:depth=16 --json");
    }

    void run(Context& context) override {
        const Game game = context.plugins().game(m_game);
        const AnalysisWishes wishes{.analyst =
                                        m_ai ? std::optional(AiSpec::parse(*m_ai)) : std::nullopt};
        // One for each game, because an analyst with a time limit keeps its tables.
        const auto fresh_run = [&] {
            return AnalysisRun(context.workspace().choices(), context.workspace().notify(), wishes);
        };
        fresh_run().analysis().check(game, Purpose::review);

        read_games_in(m_file, game, context.console(), [&](const GameInFile& found) {
            std::optional<Match> match =
                found.record ? sound_part(game, *found.record) : std::nullopt;
            if (found.line) {
                match = Match(game, record_of(found));
            } else if (!match) {
                context.reject_game(m_file, found);
                return;
            }
            AnalysisRun run = fresh_run();
            GameAnalysis analysis(*match, run.analysis(), [] {});
            if (m_from_move != 0) {
                analysis.grade_from(match->line().ply_of_number(m_from_move));
            }
            const std::string stop = fill_in(analysis, run, context.console());
            const AnalysedGame& review = analysis.game();
            const std::string error = found.line ? stop : found.error;
            if (context.wants_json()) {
                Json result = review_json(found.index, review);
                result.update(game_numbers_json(review));
                if (!error.empty()) {
                    result["error"] = error;
                }
                context.print_json(result);
            } else {
                print_review(context.console(), found.index, review);
            }
            if (!error.empty()) {
                context.console().fail(at_game(m_file, found, error));
            }
        });
    }

private:
    // Gives why it had to stop, or nothing.
    static std::string fill_in(GameAnalysis& analysis, AnalysisRun& run, Console& console) {
        const auto next_number = [&] {
            return analysis.game().line().number_at(analysis.next_ply());
        };
        analysis.set_running(true);
        run.wait_until([&] {
            if (analysis.is_thinking()) {
                console.show_progress(Text("Move {1}", next_number()));
            }
            return !analysis.is_thinking();
        });
        return analysis.is_complete() ? ""
                                      : localised(Text("The review stopped at move {1}. {2}",
                                                       next_number(), analysis.error()));
    }

    std::string m_game;
    std::string m_file;
    std::optional<std::string> m_ai;
    std::uint64_t m_from_move = 0; // 0 if not given.
};

} // namespace

NamedCommand review_command() {
    return {"review", translatable("Grade the moves of the games in a file, with reasons"),
            std::make_unique<ReviewCommand>()};
}

} // namespace kansosen::cli
