#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "cli/layout/text_board.hpp"
#include "cli/start_options.hpp"

#include "core/base/unicode.hpp"
#include "core/plugins/view_reader.hpp"
#include "core/record/wording.hpp"

#include <fmt/core.h>

namespace kansosen::cli {
namespace {

void append_json_text(std::string& json, const std::string& text) {
    const auto is_plain = [](char symbol) {
        return symbol >= ' ' && symbol <= '~' && symbol != '"' && symbol != '\\';
    };
    if (std::ranges::all_of(text, is_plain)) {
        json += '"';
        json += text;
        json += '"';
    } else {
        json += json_text(text);
    }
}

std::string seat_json(Seat seat) {
    return seat == nobody ? "null" : std::to_string(seat);
}

std::string scores_json(const Scores& scores) {
    return fmt::format("[{},{}]", scores[0], scores[1]);
}

// Written directly: building a JSON value for each game took half of an archive's time.
std::string replayed_json(const GameInFile& found, const LineOfPlay& line) {
    const GameDetails& details = found.details;
    const Position& last = line.current();
    std::string json = fmt::format(R"({{"index":{},"moves":[)", found.index);
    for (const PlayedMove& move : line.moves()) {
        if (&move != line.moves().data()) {
            json += ',';
        }
        append_json_text(json, move.text);
    }
    append_json_text(json += R"(],"position":)", last.text());
    json += fmt::format(R"(,"to_move":{},"score":{},"winner":{})", seat_json(last.to_move()),
                        scores_json(last.scores()),
                        seat_json(last.is_over() ? last.outcome().winner : nobody));
    if (const std::optional<StatedResult>& stated = details.result) {
        json +=
            fmt::format(R"(,"stated_result":{{"kind":"{}","winner":{},"score":{}{}}})",
                        stated->is_resignation ? "resigned" : "stated", seat_json(stated->winner),
                        stated->scores ? scores_json(*stated->scores) : "null",
                        stated->is_loss_on_time ? R"(,"out_of_time":true)" : "");
    }
    if (!details.names[0].empty() || !details.names[1].empty()) {
        append_json_text(json += R"(,"names":[)", details.names[0]);
        append_json_text(json += ',', details.names[1]);
        json += ']';
    }
    if (!details.event.empty()) {
        append_json_text(json += R"(,"event":)", details.event);
    }
    if (!details.date.empty()) {
        append_json_text(json += R"(,"date":)", details.date);
    }
    if (!details.tags.empty()) {
        json += R"(,"tags":)" + json_text(details.tags);
    }
    if (!found.variations.empty()) {
        json += R"(,"variations":)" + json_text(found.variations);
    }
    json += '}';
    return json;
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
        read_games_in(m_file, context.plugins().game(m_game), context.console(),
                      [&](const GameInFile& found) {
                          context.console().show_progress(Text("Game {1}", found.index));
                          if (!found.line) {
                              context.reject_game(m_file, found);
                          } else if (context.wants_json()) {
                              context.console().print(replayed_json(found, *found.line));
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
    return {"replay", translatable("Check the games in a file and show how they end"),
            std::make_unique<ReplayCommand>()};
}

} // namespace kansosen::cli
