#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "cli/start_options.hpp"

#include "core/arena/contestant.hpp"
#include "core/arena/tally.hpp"
#include "core/record/move_list.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cmath>
#include <fstream>
#include <unordered_set>

namespace kansosen::cli {
namespace {

// None for a file that is empty or missing, or that is a pipe or a device.
std::optional<std::array<int, 2>> first_and_last_byte(const Path& path) {
    std::error_code no_file;
    if (std::filesystem::file_size(path, no_file) == 0 || no_file) {
        return std::nullopt;
    }
    std::ifstream file(path, std::ios::binary);
    const int first = file.get();
    return std::array{first, file.seekg(-1, std::ios::end).get()};
}

// Added to the file a game at a time, so that a match that is interrupted keeps those it has
// played.
class SavedGames {
public:
    explicit SavedGames(std::string file) : m_file(std::move(file)) {
        const std::optional<std::array<int, 2>> ends = first_and_last_byte(path_from_utf8(m_file));
        if (ends && (ends->front() >= 0xFE || ends->front() == 0 || ends->back() == 0)) {
            throw InvalidInput("Cannot add games to {1}, because it is not UTF-8 text", m_file);
        }
        m_stream.open(path_from_utf8(m_file), std::ios::binary | std::ios::app);
        m_stream << (ends && ends->back() != '\n' ? "\n" : "");
        check();
    }

    void add(const std::string& move_list) {
        m_stream << move_list << '\n' << std::flush;
        check();
    }

private:
    void check() const {
        if (!m_stream) {
            throw Error(
                Text("Cannot write {1}: {2}", m_file, std::generic_category().message(errno)));
        }
    }

    std::string m_file;
    std::ofstream m_stream;
};

// The first `wanted` of them, though every one is checked.
std::vector<LineOfPlay> read_openings(const std::string& file, const Game& game,
                                      std::uint64_t wanted, Console& console) {
    std::vector<LineOfPlay> openings;
    read_games_in(file, game, console, [&](GameInFile found) {
        if (!found.line) {
            throw Error(at_game(file, found, found.error));
        }
        if (found.line->current().is_over()) {
            throw InvalidInput("{1}. An opening must leave something to play",
                               at_game(file, found, translatable("The game is over")));
        }
        if (openings.size() < wanted) {
            openings.push_back(std::move(*found.line));
        }
    });
    return openings;
}

struct Standing {
    std::array<Contestant, 2> ais;
    std::uint64_t seed = 0;
    Tally tally{};                              // For the first AI.
    std::unordered_set<std::size_t> distinct{}; // Hashes of the games' move lists.
};

Json standing_json(const Standing& standing) {
    const auto& [first, second] = standing.ais;
    const Tally& tally = standing.tally;
    const std::optional<EloEstimate> elo = tally.elo();
    const auto microseconds = [](double seconds) { return std::round(seconds * 1e6) / 1e6; };
    return {{"wins", tally.wins},
            {"draws", tally.draws},
            {"losses", tally.losses},
            {"score", plain_number(tally.score())},
            {"elo", elo ? plain_number(elo->difference) : Json()},
            {"elo_error", elo ? plain_number(elo->error) : Json()},
            {"cpu_seconds",
             std::array{microseconds(first.cpu_seconds()), microseconds(second.cpu_seconds())}},
            {"games", tally.games()},
            {"distinct_games", standing.distinct.size()},
            {"seed", standing.seed},
            {"ais", std::array{first.spec().text(), second.spec().text()}}};
}

Text tally_text(const Tally& tally) {
    return {translatable("Won {1}, drew {2}, lost {3}: {4}%"), tally.wins, tally.draws,
            tally.losses, fmt::format("{:.1f}", 100 * tally.score())};
}

void print_standing(Console& console, const Standing& standing) {
    const auto& [first, second] = standing.ais;
    console.print(tally_text(standing.tally));
    if (const std::optional<EloEstimate> elo = standing.tally.elo()) {
        console.print(Text("Elo difference: {1} (95%)",
                           fmt::format("{:+.0f} ± {:.0f}", elo->difference, elo->error)));
    } else {
        console.print("Elo difference: unknown, because one side won every game");
    }
    console.print(Text("Processor time: {1} s and {2} s",
                       fmt::format("{:.2f}", first.cpu_seconds()),
                       fmt::format("{:.2f}", second.cpu_seconds())));
}

class MatchCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        m_start.declare(syntax);
        syntax.required("FIRST", m_ais[0], "The AI whose results are counted");
        syntax.required("SECOND", m_ais[1], "The AI that it plays");
        m_start.declare_position(syntax);
        syntax.optional("--openings FILE", m_openings, "Start from these move lists, in turn");
        syntax.exclusive("--position", "--openings");
        syntax.number("--games N", m_games, 1, max_games, "How many to play (default 100)");
        syntax.number("--seed N", m_seed, 0, UINT64_MAX, "Repeat a match (default: a random seed)");
        syntax.optional("--save FILE", m_save, "Add the games to this file, as move lists");
        syntax.examples(
            "match othello corner-rule random\n"
            "match othello alphabeta:level=3 mcts:time-ms=50 --games 20 --save games.txt");
    }

    void run(Context& context) override {
        const Setup setup = m_start.resolve(context.plugins());
        const Game& game = setup.game;
        if (setup.position && setup.position->is_over()) {
            throw InvalidInput("The game is over in this position");
        }
        const auto contestant = [&](const std::string& spec) {
            return Contestant(context.workspace(), game, AiSpec::parse(spec));
        };
        Standing standing{{contestant(m_ais[0]), contestant(m_ais[1])}, m_seed};
        const std::vector<LineOfPlay> openings =
            m_openings ? read_openings(*m_openings, game, (m_games + 1) / 2, context.console())
                       : std::vector<LineOfPlay>();
        std::optional<SavedGames> saved = open_saved_games();

        if (!context.wants_json()) {
            context.console().print(Text("{1}: {2} against {3}, seed {4}", game.name(),
                                         standing.ais[0].spec().text(),
                                         standing.ais[1].spec().text(), m_seed));
        }
        try {
            play(context, setup, openings, standing, saved);
        } catch (const Error& failure) {
            throw Error(Text("Game {1} of the match with seed {2}: {3}", standing.tally.games() + 1,
                             m_seed, failure.cause()));
        }
        if (standing.distinct.size() < m_games / 2) {
            context.console().tell(Text("Only {1} of the {2} games differ, so the result says less "
                                        "than it seems to. Vary them with --openings",
                                        standing.distinct.size(), m_games));
        }
        if (context.wants_json()) {
            context.print_json(standing_json(standing));
        } else {
            print_standing(context.console(), standing);
        }
    }

private:
    static constexpr std::uint64_t max_games = 10'000'000;

    [[nodiscard]] std::optional<SavedGames> open_saved_games() const {
        if (!m_save) {
            return std::nullopt;
        }
        if (*m_save == "-") {
            throw InvalidInput("--save needs the name of a file");
        }
        std::error_code missing;
        if (m_openings && std::filesystem::equivalent(path_from_utf8(*m_openings),
                                                      path_from_utf8(*m_save), missing)) {
            throw InvalidInput("Saving to {1} would change the openings", *m_save);
        }
        return SavedGames(*m_save);
    }

    void play(Context& context, const Setup& setup, const std::vector<LineOfPlay>& openings,
              Standing& standing, std::optional<SavedGames>& saved) const {
        const MoveListFormat move_lists(setup.game);
        // Apart, so that a seed gives the same starts whichever AIs play.
        Random starts(m_seed);
        Random choices(~m_seed);
        for (std::size_t round = 0; standing.tally.games() < m_games; ++round) {
            const LineOfPlay opening = openings.empty()
                                           ? LineOfPlay(setup.game, setup.start(starts))
                                           : openings[round % openings.size()];
            for (Seat seat = 0; seat < 2 && standing.tally.games() < m_games; ++seat) {
                context.console().show_progress(Text("Game {1} of {2}. {3}",
                                                     standing.tally.games() + 1, m_games,
                                                     tally_text(standing.tally)));
                LineOfPlay line = opening;
                play_out(line, {&standing.ais.at(seat), &standing.ais.at(other(seat))}, choices);
                const std::string move_list = move_lists.write(line);
                if (saved) {
                    saved->add(move_list);
                }
                standing.distinct.insert(std::hash<std::string>()(move_list));
                standing.tally.add(line.current().outcome().verdict_for(seat));
            }
        }
    }

    StartOptions m_start;
    std::array<std::string, 2> m_ais;
    std::optional<std::string> m_openings;
    std::optional<std::string> m_save;
    std::uint64_t m_games = 100;
    std::uint64_t m_seed = fresh_seed();
};

} // namespace

NamedCommand match_command() {
    return {"match", translatable("Play two AIs against each other and compare their strength"),
            std::make_unique<MatchCommand>()};
}

} // namespace kansosen::cli
