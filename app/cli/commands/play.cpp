#include "cli/commands/commands.hpp"
#include "cli/commands/terminal_game.hpp"
#include "cli/context.hpp"
#include "cli/layout/text_board.hpp"
#include "cli/start_options.hpp"

#include "core/plugins/view_reader.hpp"

namespace kansosen::cli {
namespace {

// None if the person leaves.
std::optional<Seat> ask_for_side(Console& console, const Position& start) {
    console.print("\n" + draw_view(read_view(start, 0)) + "\n");
    while (const std::optional<std::string> word =
               ask_for_word(console, translatable("Go first or second?"))) {
        if (word == "first" || word == "f" || word == "1") {
            return 0;
        }
        if (word == "second" || word == "s" || word == "2") {
            return 1;
        }
        if (is_quit_word(*word)) {
            break;
        }
        console.tell("Type first, second or quit.");
    }
    return std::nullopt;
}

// A game from anything but a fair start is not a result.
Origin origin_of(Console& console, const Setup& setup) {
    try {
        if (setup.position) {
            setup.game.check_start(*setup.position, setup.options);
        }
        return Origin::played;
    } catch (const Error& failure) {
        console.tell(Text("This game will not be saved or counted. {1}.", failure.cause()));
        return Origin::review;
    }
}

class PlayCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        m_start.declare(syntax);
        m_start.declare_position(syntax);
        syntax.optional("--ai AI", m_ai, "Your opponent (default: the game's best AI)");
        syntax.choice("--side first|second", m_side, {"first", "second"},
                      translatable("Your side (default: first, but a puzzle asks)"));
        syntax.number("--seed N", m_seed, 0, UINT64_MAX, "For the start and the AI's choices");
        syntax.flag("--resume", m_resumes, "Go on with your last unfinished game");
        for (const char* settled : {"--option", "--position", "--side"}) {
            syntax.exclusive("--resume", settled);
        }
        syntax.examples("play othello --ai alphabeta:level=2 --side second\n"
                        "play weighted-tictactoe --option puzzle=easy");
    }

    void run(Context& context) override {
        const Setup setup = m_start.resolve(context.plugins());
        Random random(m_seed);
        std::optional<Match> match =
            m_resumes ? saved_match(context, setup.game) : new_match(context, setup, random);
        if (match) {
            TerminalGame(context, std::move(*match), random.next()).run();
        }
    }

private:
    std::optional<Match> saved_match(Context& context, const Game& game) const {
        GameKeeper& keeper = context.workspace().keeper();
        keeper.recover();
        for (const Record& record : keeper.wait_for_unfinished()) {
            if (record.game != game.id() || record.lone_person() == nobody) {
                continue;
            }
            std::optional<Match> match;
            try {
                match.emplace(game, record);
            } catch (const Error& failure) {
                context.console().tell(
                    Text("The saved game {1} cannot be resumed, and is left as it is. {2}.",
                         record.id, failure.cause()));
                continue;
            }
            keeper.resume(record);
            if (m_ai) {
                match->change_ai(
                    other(record.lone_person()),
                    context.workspace().choices().ai_player(game, AiSpec::parse(*m_ai)));
            }
            return match;
        }
        throw InvalidInput("You have no unfinished game of {1} against an AI", game.name());
    }

    std::optional<Match> new_match(Context& context, const Setup& setup, Random& random) const {
        const Game& game = setup.game;
        const Player opponent =
            context.workspace().choices().ai_player(game, opponent_spec(context, game));
        const Position start = setup.start(random);
        if (start.is_over()) {
            throw InvalidInput("The game is over in this position");
        }
        context.console().print(Text("{1}. {2}", game.name(), game.summary()));
        Seating seating{.origin = origin_of(context.console(), setup)};
        const std::optional<Seat> seat = choose_seat(context.console(), game, start);
        if (!seat) {
            return std::nullopt;
        }
        seating.chooser = *seat;
        seating.players.at(other(*seat)) = opponent;
        // A typed position was not made by the defaults, so it is not counted under them.
        OptionValues options =
            setup.position ? setup.options : completed_values(game.options(), setup.options);
        return Match(LineOfPlay(game, start), std::move(options), std::move(seating));
    }

    AiSpec opponent_spec(Context& context, const Game& game) const {
        if (m_ai) {
            return AiSpec::parse(*m_ai);
        }
        const std::vector<Strategy> opponents = context.workspace().choices().opponents_for(game);
        if (opponents.empty()) {
            throw Error(Text("No installed AI plays {1}", game.name()));
        }
        return {.id = opponents.front().id()};
    }

    std::optional<Seat> choose_seat(Console& console, const Game& game,
                                    const Position& start) const {
        if (!m_side && game.is_puzzle()) {
            return ask_for_side(console, start);
        }
        return m_side == "second" ? 1 : 0;
    }

    StartOptions m_start;
    std::optional<std::string> m_ai;
    std::optional<std::string> m_side;
    std::uint64_t m_seed = fresh_seed();
    bool m_resumes = false;
};

} // namespace

NamedCommand play_command() {
    return {"play", translatable("Play against an AI, with hints and take-back"),
            std::make_unique<PlayCommand>()};
}

} // namespace kansosen::cli
