#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "cli/parser/parser.hpp"
#include "cli/start_options.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/exchange/conversion.hpp"
#include "core/exchange/normalising.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen::cli {
namespace {

class ConvertCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.required("GAME", m_game, game_help);
        syntax.required("FILE", m_file, games_file_help);
        syntax.required("--to FORMAT", m_format,
                        "native or transcript, and for Othello also board, ggf, sgf or pgn");
        syntax.flag("--normalise", m_normalises,
                    "Turn each game the standard way, which for Othello is an f5 start");
        syntax.examples("convert othello WTH_2024.wtb --to pgn > 2024.pgn\n"
                        "convert othello games.txt --to transcript --normalise\n"
                        "convert othello - --to transcript < game.ggf");
    }

    void run(Context& context) override {
        const Game game = context.plugins().game(m_game);
        m_format = ascii_lower(m_format);
        try {
            check_writes(game, m_format);
        } catch (const Error& failure) {
            throw UsageError(message_of(failure));
        }
        Console& console = context.console();
        Conversion conversion(game, m_format);
        Normaliser normaliser;
        read_games_in(m_file, game, console, [&](const GameInFile& found) {
            console.show_progress(Text("Game {1}", found.index));
            std::string error = found.error;
            try {
                if (found.line) {
                    std::string text = m_normalises ? conversion.write(normaliser.normalised(found))
                                                    : conversion.write(found);
                    text.resize(text.size() - (text.ends_with('\n') ? 1 : 0));
                    console.print(text);
                }
            } catch (const Error& failure) {
                error = message_of(failure);
            }
            if (!error.empty()) {
                console.fail(at_game(m_file, found, error));
            }
        });
        if (!conversion.left_behind().empty()) {
            console.tell(Text("Not kept as {1}: {2}", m_format,
                              join(conversion.left_behind(), localised("; "))));
        }
    }

private:
    std::string m_game;
    std::string m_file;
    std::string m_format;
    bool m_normalises = false;
};

} // namespace

NamedCommand convert_command() {
    return {"convert", translatable("Write the games in a file in another format"),
            std::make_unique<ConvertCommand>()};
}

} // namespace kansosen::cli
