#include "cli/commands/commands.hpp"
#include "cli/context.hpp"
#include "cli/inputs.hpp"
#include "cli/layout/table.hpp"
#include "cli/parser/parser.hpp"

#include "core/archive/addition.hpp"
#include "core/archive/own_games.hpp"
#include "core/base/language.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen::cli {
namespace {

Json archived_json(const std::string& name, const std::string& game, std::size_t games) {
    return {{"name", name}, {"game", game}, {"games", games}};
}

std::function<void()> tell_of_waiting(Console& console) {
    return [&console, has_told = false]() mutable {
        if (!std::exchange(has_told, true)) {
            console.tell(Text("Waiting for another program that is changing the archive"));
        }
    };
}

class ArchiveCommand final : public Command {
public:
    void declare(Syntax& syntax) override {
        syntax.choice("ACTION", m_action, {"add", "list", "remove"},
                      translatable("add GAME FILE..., list [GAME] or remove NAME [GAME]"));
        syntax.repeated("ARGUMENTS", m_arguments, "What the action takes");
        syntax.optional("--name NAME", m_name, "Add the games under this name, not their file's");
        syntax.examples("archive add othello WTH_*.wtb\narchive list\narchive remove WTH_2024.wtb");
    }

    void run(Context& context) override {
        const std::size_t count = m_arguments.size();
        if (m_action == "add" && count >= 2) {
            add(context);
        } else if (m_action == "list" && count <= 1 && !m_name) {
            list(context);
        } else if (m_action == "remove" && (count == 1 || count == 2) && !m_name) {
            remove(context);
        } else {
            throw UsageError(localised("Write archive add GAME FILE..., archive list [GAME] or "
                                       "archive remove NAME [GAME]"));
        }
    }

private:
    void add(Context& context) {
        const Game game = context.plugins().game(m_arguments.front());
        ArchiveAddition addition(context.workspace().data_folder(),
                                 tell_of_waiting(context.console()));
        for (const std::string& file : std::span(m_arguments).subspan(1)) {
            add_file(context, addition, game, file);
        }
        for (const AddedFile& added : addition.commit()) {
            if (context.wants_json()) {
                Json entry = archived_json(added.name, added.game, added.games);
                entry["new"] = added.new_games;
                context.print_json(entry);
            } else {
                context.console().print(Text("{1}: games {2}, new to the archive {3}", added.name,
                                             added.games, added.new_games));
            }
        }
    }

    // A file that cannot be read does not cost the others, but a failure to write does.
    void add_file(Context& context, ArchiveAddition& addition, const Game& game,
                  const std::string& file) {
        Console& console = context.console();
        const std::string name = m_name.value_or(
            file == "-" ? "standard-input" : to_utf8(path_from_utf8(file).filename()));
        if (is_companion(game, name)) {
            return console.tell(
                Text("{1} has no games. It is read with the files beside it", file));
        }
        bool is_adding = false;
        try {
            read_games_in(file, game, console, [&](const GameInFile& found) {
                console.show_progress(Text("Game {1}", ++m_games_read));
                if (!found.line) {
                    return console.fail(at_game(file, found, found.error));
                }
                is_adding = true;
                addition.add(name, *found.line, record_of(found));
                is_adding = false;
            });
        } catch (const Error& failure) {
            if (is_adding) {
                throw;
            }
            console.fail(failure.cause());
        }
    }

    void list(Context& context) const {
        Workspace& workspace = context.workspace();
        std::vector<ArchivedFile> files = archived_files(workspace.data_folder());
        try {
            workspace.keeper().deliver_results();
            for (const auto& [game, count] : workspace.store().wait_for(
                     [](OpenStore& store) { return own_result_counts(store.results()); })) {
                files.push_back({.name = own_games_name, .game = game, .games = count});
            }
        } catch (const Error& failure) {
            context.console().fail(Text("Your own games are left out. {1}", failure.cause()));
        }
        std::vector<Row> rows{{localised("Name"), localised("Game"), localised("Games")}};
        for (const ArchivedFile& file : files) {
            if (m_arguments.empty() || file.game == m_arguments.front()) {
                rows.push_back({file.name, file.game, std::to_string(file.games)});
                if (context.wants_json()) {
                    context.print_json(archived_json(file.name, file.game, file.games));
                }
            }
        }
        if (rows.size() == 1) {
            const Text advice(
                translatable(
                    "The archive is empty. Add to it with: kansosen-cli archive add {1} FILE"),
                m_arguments.empty() ? std::string("GAME")
                                    : context.plugins().game(m_arguments[0]).id());
            context.wants_json() ? context.console().tell(advice) : context.console().print(advice);
        } else if (!context.wants_json()) {
            context.console().print(format_table(rows, "<<>"));
        }
    }

    void remove(Context& context) const {
        ArchiveChange change(context.workspace().data_folder(), tell_of_waiting(context.console()));
        const ArchivedFile file =
            change.remove(m_arguments[0], m_arguments.size() > 1 ? m_arguments[1] : "");
        if (context.wants_json()) {
            context.print_json(archived_json(file.name, file.game, file.games));
        } else {
            context.console().print(Text("Removed {1} from the archive", file.name));
        }
    }

    std::optional<std::string> m_action;
    std::vector<std::string> m_arguments;
    std::optional<std::string> m_name;
    std::size_t m_games_read = 0;
};

} // namespace

NamedCommand archive_command() {
    return {"archive", translatable("Add files of games to the archive, list them or remove one"),
            std::make_unique<ArchiveCommand>()};
}

} // namespace kansosen::cli
