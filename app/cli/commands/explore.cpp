#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/layout/table.hpp"
#include "cli/parser/parser.hpp"
#include "cli/start_options.hpp"

#include "core/archive/explorer.hpp"
#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/board/opening.hpp"
#include "core/record/written_moves.hpp"

namespace kansosen::cli {
namespace {

Json with_results(Json object, const ResultCounts& counts) {
    object.update(Json{{"games", counts.games},
                       {"wins", counts.wins},
                       {"draws", counts.draws},
                       {"losses", counts.losses}});
    return object;
}

std::vector<std::string> twin_texts(const Position& position, const ExploredMove& move) {
    std::vector<std::string> texts;
    texts.reserve(move.twins.size());
    for (const Move twin : move.twins) {
        texts.push_back(position.move_text(twin));
    }
    return texts;
}

Json listed_json(const Position& position, const ArchivedGame& game) {
    const Record& record = game.record;
    const GameDetails details = details_of(record);
    const std::optional<Ending>& ending = record.ending;
    return {{"source", game.source},
            {"players", details.names},
            {"event", details.event},
            {"date", details.date},
            {"has_result", ending.has_value()},
            {"winner", ending ? seat_or_null(ending->winner) : Json()},
            {"scores", ending && ending->scores ? Json(*ending->scores) : Json()},
            {"move", game.next ? Json(position.move_text(*game.next)) : Json()},
            {"start", record.start},
            {"moves", record.moves},
            {"ply", game.ply}};
}

Row counts_row(std::string heading, const ResultCounts& counts) {
    return {std::move(heading), std::to_string(counts.games), std::to_string(counts.wins),
            std::to_string(counts.draws), std::to_string(counts.losses)};
}

std::string explored_table(const Position& position, const Exploration& found) {
    std::vector<Row> rows{{localised("Move"), localised("Games"), localised("Wins"),
                           localised("Draws"), localised("Losses")}};
    for (const ExploredMove& move : found.moves) {
        const std::string twins = join(twin_texts(position, move), " ");
        rows.push_back(
            counts_row(position.move_text(move.move) + (twins.empty() ? "" : " (" + twins + ")"),
                       move.counts));
    }
    rows.push_back(counts_row(localised("All games"), found.counts));
    return format_table(rows, "<>");
}

std::string listed_table(const Position& position, const std::vector<ArchivedGame>& games) {
    std::vector<Row> rows;
    for (const ArchivedGame& game : games) {
        const GameSummary& summary = game.summary;
        rows.push_back({game.next ? position.move_text(*game.next) : "-", summary.title,
                        summary.result, summary.occasion});
    }
    return format_table(rows, "<");
}

class ExploreCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        constexpr std::uint64_t most_listed = 10'000;
        constexpr std::uint64_t latest = ArchiveFilter::latest_year;
        m_start.declare(syntax);
        m_start.declare_position(syntax);
        syntax.optional("--moves TEXT", m_moves, "Play these moves first");
        syntax.optional("--player NAME", m_player, "Only this player's games");
        syntax.choice("--side SIDE", m_side, {"first", "second"},
                      translatable("Only where that player moved first, or second"));
        syntax.number("--from-year YEAR", m_first_year, 1, latest, "Only games from this year on");
        syntax.number("--to-year YEAR", m_last_year, 1, latest, "Only games up to this year");
        syntax.optional("--source NAME", m_source, "Only this file of the archive, or my-games");
        syntax.flag("--files-only", m_omits_own, "Leave out your own games");
        syntax.exclusive("--source", "--files-only");
        syntax.number("--list N", m_listed, 1, most_listed, "List the latest N of the games too");
        syntax.examples(
            "explore othello --moves f5d6c3\n"
            "explore othello --player tamenori --side first --from-year 2020 --list 10");
    }

    void run(Context& context) override {
        const ArchiveFilter filter = checked_filter();
        const LineOfPlay line = asked_line(context.plugins());
        Explorer explorer(context.workspace().data_folder(), line.game());
        if (filter.takes_own_games()) {
            add_own_games(context, explorer);
        }
        const Exploration found = explorer.explore(line, filter);
        const std::vector<ArchivedGame> games =
            m_listed > 0 ? explorer.games(line, filter, m_listed) : std::vector<ArchivedGame>();
        if (context.wants_json()) {
            context.print_json(as_json(line, found, games));
        } else {
            print(context.console(), line, found, games);
        }
    }

private:
    [[nodiscard]] ArchiveFilter checked_filter() const {
        if (m_side && !m_player) {
            throw UsageError(localised("--side needs --player"));
        }
        if (m_last_year != 0 && m_first_year > m_last_year) {
            throw UsageError(localised("--from-year is later than --to-year"));
        }
        const Seat seat = m_side == "first" ? 0 : 1;
        return {m_player.value_or(""),          m_side ? seat : nobody,
                static_cast<int>(m_first_year), static_cast<int>(m_last_year),
                m_source.value_or(""),          m_omits_own};
    }

    [[nodiscard]] LineOfPlay asked_line(const Registry& plugins) const {
        const Setup setup = m_start.resolve(plugins);
        const std::optional<Position> start =
            setup.position ? setup.position : setup.game.standard_start(setup.options);
        if (!start) {
            throw InvalidInput("{1} has no standard start. Give --position", setup.game.name());
        }
        LineOfPlay line(setup.game, *start);
        play_written_moves(line, m_moves.value_or(""));
        return line;
    }

    static void add_own_games(Context& context, Explorer& explorer) try {
        context.workspace().keeper().deliver_results();
        explorer.use_own_games(context.workspace().store().wait_for(
            [&](OpenStore& store) { return own_results(store.results(), explorer.game().id()); }));
    } catch (const Error& failure) {
        context.console().fail(Text("Your own games are left out. {1}", failure.cause()));
    }

    [[nodiscard]] Json as_json(const LineOfPlay& line, const Exploration& found,
                               const std::vector<ArchivedGame>& games) const {
        const Position& position = line.current();
        const std::optional<Opening> opening = opening_of(line);
        Json answer = with_results({{"position", position.text()},
                                    {"to_move", seat_or_null(position.to_move())},
                                    {"opening", opening ? Json(opening->english) : Json()}},
                                   found.counts);
        answer["moves"] = Json::array();
        for (const ExploredMove& move : found.moves) {
            Json entry = with_results({{"move", position.move_text(move.move)}}, move.counts);
            entry["twins"] = twin_texts(position, move);
            answer["moves"].push_back(entry);
        }
        if (m_listed > 0) {
            answer["list"] = Json::array();
            for (const ArchivedGame& game : games) {
                answer["list"].push_back(listed_json(position, game));
            }
        }
        return answer;
    }

    static void print(Console& console, const LineOfPlay& line, const Exploration& found,
                      const std::vector<ArchivedGame>& games) {
        if (const std::optional<Opening> opening = opening_of(line)) {
            console.print(Text("Opening: {1}", opening->name));
        }
        if (found.counts.games == 0) {
            return console.print(Text("No game in the archive matches"));
        }
        console.print(
            Text("Results for {1}", line.game().seat_name(std::max(line.current().to_move(), 0))));
        console.print(explored_table(line.current(), found));
        if (!games.empty()) {
            console.print("\n" + listed_table(line.current(), games));
        }
    }

    StartOptions m_start;
    std::optional<std::string> m_moves;
    std::optional<std::string> m_player;
    std::optional<std::string> m_side;
    std::optional<std::string> m_source;
    bool m_omits_own = false;
    std::uint64_t m_first_year = 0;
    std::uint64_t m_last_year = 0;
    std::uint64_t m_listed = 0;
};

} // namespace

NamedCommand explore_command() {
    return {"explore", translatable("Show what the archive's games played in a position"),
            std::make_unique<ExploreCommand>()};
}

} // namespace kansosen::cli
