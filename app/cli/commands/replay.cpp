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

Json replayed_json(const GameInFile& found, const LineOfPlay& line) {
    const GameDetails& details = found.details;
    const Position& last = line.current();
    // An ordered object copies its values as it grows, which would double the time of an archive.
    constexpr std::size_t most_fields = 11;
    Json result = Json::object();
    result.get_ref<Json::object_t&>().reserve(most_fields);
    result["index"] = found.index;
    result["moves"] = line.move_texts();
    result["position"] = last.text();
    result["to_move"] = seat_or_null(last.to_move());
    result["score"] = last.scores();
    result["winner"] = seat_or_null(last.is_over() ? last.outcome().winner : nobody);
    if (const std::optional<StatedResult>& stated = details.result) {
        Json& fields = result["stated_result"];
        fields["kind"] = stated->is_resignation ? "resigned" : "stated";
        fields["winner"] = seat_or_null(stated->winner);
        fields["score"] = stated->scores ? Json(*stated->scores) : Json();
    }
    if (!details.names[0].empty() || !details.names[1].empty()) {
        result["names"] = details.names;
    }
    if (!details.event.empty()) {
        result["event"] = details.event;
    }
    if (!details.date.empty()) {
        result["date"] = details.date;
    }
    if (!found.variations.empty()) {
        result["variations"] = found.variations;
    }
    return result;
}

void print_details(Console& console, const Game& game, const GameDetails& details) {
    for (const Seat seat : {0, 1}) {
        if (const std::string& name = details.names.at(seat); !name.empty()) {
            console.print(Text("{1}: {2}", game.seat_name(seat), excerpt(name, 200)));
        }
    }
    if (!details.event.empty() || !details.date.empty()) {
        console.print(excerpt(trimmed(details.event + " " + details.date), 200));
    }
}

void print_replayed(Console& console, const GameInFile& found, const LineOfPlay& line) {
    const std::size_t index = found.index;
    const Game& game = line.game();
    const Position& last = line.current();
    if (index > 1) {
        console.print("");
    }
    console.print(Text("Game {1}: {2}", index, join(line.move_texts(), " ")));
    print_details(console, game, found.details);
    console.print(draw_view(read_view(last, 0)));
    console.print(Text("Position: {1}", last.text()));
    console.print(last.is_over() ? describe_ending(game, {}, last, nobody)
                                 : Text("{1} to move", game.seat_name(last.to_move())));
    const std::optional<StatedResult>& stated = found.details.result;
    if (stated && (!last.is_over() || stated->winner != last.outcome().winner)) {
        console.print(
            Text("The file says: {1}", describe_ending(game, ending_as(*stated), last, nobody)));
    }
}

class ReplayCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.required("GAME", m_game, game_help);
        syntax.required("FILE", m_file, games_file_help);
        syntax.examples("replay othello games.txt\n"
                        "replay othello - --json < games.txt");
    }

    void run(Context& context) override {
        read_games_in(m_file, context.plugins().game(m_game), [&](const GameInFile& found) {
            context.console().show_progress(Text("Game {1}", found.index));
            if (!found.line) {
                context.reject_game(m_file, found);
            } else if (context.wants_json()) {
                context.print_json(replayed_json(found, *found.line));
            } else {
                print_replayed(context.console(), found, *found.line);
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
