#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "cli/layout/text_board.hpp"
#include "cli/start_options.hpp"

#include "core/base/unicode.hpp"
#include "core/match/wording.hpp"
#include "core/plugins/view_reader.hpp"

namespace kansosen::cli {
namespace {

// An ending that the file gives and the moves do not show.
std::optional<Ending> stated_ending(const GameInFile& found) {
    const std::optional<Ending> ending = found.record ? found.record->ending : std::nullopt;
    return ending && ending->kind != Ending::Kind::played_out ? ending : std::nullopt;
}

Json replayed_json(std::size_t index, const LineOfPlay& line, const std::optional<Ending>& stated) {
    const Position& last = line.current();
    Json result{{"index", index},
                {"moves", line.move_texts()},
                {"position", last.text()},
                {"to_move", seat_or_null(last.to_move())},
                {"score", last.scores()},
                {"winner", seat_or_null(last.is_over() ? last.outcome().winner : nobody)}};
    if (stated) {
        result["stated_result"] = {
            {"kind", stated->kind == Ending::Kind::resigned ? "resigned" : "stated"},
            {"winner", seat_or_null(stated->winner)},
            {"score", stated->scores ? Json(*stated->scores) : Json()}};
    }
    return result;
}

void print_replayed(Console& console, std::size_t index, const LineOfPlay& line,
                    const std::optional<Ending>& stated) {
    const Game& game = line.game();
    const Position& last = line.current();
    if (index > 1) {
        console.print("");
    }
    console.print(Text("Game {1}: {2}", index, join(line.move_texts(), " ")));
    console.print(draw_view(read_view(last, 0)));
    console.print(Text("Position: {1}", last.text()));
    console.print(last.is_over() ? describe_ending(game, {}, last, nobody)
                                 : Text("{1} to move", game.seat_name(last.to_move())));
    if (stated) {
        console.print(Text("The file says: {1}", describe_ending(game, *stated, last, nobody)));
    }
}

class ReplayCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.required("GAME", m_game, game_help);
        syntax.required("FILE", m_file, "Move lists, a game a line, or Kansosen's own records");
        syntax.examples("replay othello games.txt\n"
                        "replay othello - --json < games.txt");
    }

    void run(Context& context) override {
        read_games_in(m_file, context.plugins().game(m_game), [&](const GameInFile& found) {
            context.console().show_progress(Text("Game {1}", found.index));
            if (!found.line) {
                context.reject_entry(m_file, found.index, found.line_number, found.error);
            } else if (context.wants_json()) {
                context.print_json(replayed_json(found.index, *found.line, stated_ending(found)));
            } else {
                print_replayed(context.console(), found.index, *found.line, stated_ending(found));
            }
        });
    }

private:
    std::string m_game;
    std::string m_file;
};

} // namespace

NamedCommand replay_command() {
    return {"replay", "Check the games in a file and show how they end",
            std::make_unique<ReplayCommand>()};
}

} // namespace kansosen::cli
