#include "gui/shell/preview.hpp"

#include "core/base/edition.hpp"
#include "core/base/files.hpp"
#include "core/base/unicode.hpp"
#include "core/loading/library_loader.hpp"
#include "core/loading/plugin_manager.hpp"
#include "core/plugins/view_reader.hpp"
#include "core/record/written_moves.hpp"
#include "core/worker/crash_watch.hpp"
#include "gui/board/board_picture.hpp"

#include <QBuffer>
#include <QCommandLineParser>

namespace kansosen::gui {
namespace {

struct PreviewWords {
    Q_DECLARE_TR_FUNCTIONS(Preview)
};

constexpr int leastPictureSide = 16;
constexpr int mostPictureSide = 8192;

std::string textOf(const QCommandLineParser& parser, const char* option) {
    return parser.value(option).toStdString();
}

std::int64_t numberOf(const QCommandLineParser& parser, const char* option, std::int64_t least,
                      std::int64_t most) {
    try {
        return parse_integer(textOf(parser, option), least, most);
    } catch (const Error&) {
        throw InvalidInput("--{1} takes a whole number from {2} to {3}", std::string(option), least,
                           most);
    }
}

// Probed first, so that a library which crashes or hangs on loading is refused in words.
Library soundLibrary(const Path& path) {
    try {
        if (const std::string error = probe_libraries({path}).at(path).error; !error.empty()) {
            throw Error(Text("{1}", error));
        }
        exit_on_crashes();
        return load_library(path);
    } catch (const Error& failure) {
        throw Error(
            Text("The plugin {1} cannot be used. {2}", to_utf8(path.filename()), failure.cause()));
    }
}

Game chosenGame(const QCommandLineParser& parser, const Library& library) {
    Registry plugins;
    plugins.add(library);
    if (parser.isSet("game")) {
        return plugins.game(textOf(parser, "game"));
    }
    if (plugins.games().empty()) {
        throw InvalidInput("{1} has no game", to_utf8(library.path().filename()));
    }
    return plugins.games().front();
}

Match chosenMatch(const QCommandLineParser& parser, const Game& game) {
    std::vector<std::string> given;
    for (const QString& option : parser.values("option")) {
        given.push_back(option.toStdString());
    }
    const OptionValues options = checked_values(game.options(), parse_options(given));
    const auto seed = static_cast<std::uint64_t>(numberOf(parser, "seed", 0, INT64_MAX));
    LineOfPlay line(game, parser.isSet("position") ? game.parse(textOf(parser, "position"))
                                                   : game.set_up(options, seed));
    play_written_moves(line, textOf(parser, "moves"));
    return {std::move(line), options, {}};
}

Path pathOf(const QString& argument) {
    if (argument.isEmpty()) {
        throw InvalidInput("The name of a file is empty");
    }
    return std::filesystem::absolute(path_from_utf8(argument.toStdString()));
}

// The original can then be rebuilt while the app runs.
Path copyIntoDataFolder(const Path& original) {
    Path copy = user_plugin_folder(default_data_folder()) / original.filename();
    if (copy.extension() != library_extension()) {
        copy += library_extension();
    }
    try {
        check_library_file(original);
        write_file_atomically(copy, read_file(original, max_library_bytes));
    } catch (const Error& failure) {
        throw Error(Text("The plugin {1} cannot be used. {2}", to_utf8(original.filename()),
                         failure.cause()));
    }
    return copy;
}

} // namespace

void declarePreviewOptions(QCommandLineParser& parser) {
    parser.addOptions({
        {"try", PreviewWords::tr("Open a plugin without installing it, apart from your data."),
         "LIBRARY"},
        {"picture", PreviewWords::tr("Write a plugin's board to the PNG file named by --output."),
         "LIBRARY"},
        {"game", PreviewWords::tr("Which of its games to show. By default, the first."), "ID"},
        {"option", PreviewWords::tr("Set one of that game's options. May repeat."), "KEY=VALUE"},
        {"seed", PreviewWords::tr("For a start that depends on chance."), "N", "1"},
        {"position", PreviewWords::tr("Start from this position."), "TEXT"},
        {"moves", PreviewWords::tr("Play these moves first."), "TEXT"},
        {{"o", "output"}, PreviewWords::tr("The picture's file."), "FILE"},
        {"seat", PreviewWords::tr("Whose side the picture is seen from: 0 or 1."), "N", "0"},
        {"size", PreviewWords::tr("The picture's longer side, in pixels."), "N",
         QString::number(usualPictureSide)},
        {"theme", PreviewWords::tr("The picture's colours: light or dark."), "NAME", "light"},
    });
}

void checkPreviewOptions(const QCommandLineParser& parser) {
    const bool draws = parser.isSet("picture");
    if (std::ranges::count(std::array{draws, parser.isSet("try"), parser.isSet("self-test")},
                           true) > 1) {
        throw InvalidInput("Give only one of --try, --picture and --self-test");
    }
    if (draws && (!parser.isSet("output") || !parser.positionalArguments().isEmpty())) {
        throw InvalidInput("Write --picture LIBRARY --output FILE.png");
    }
    for (const char* option : {"output", "seat", "size", "theme"}) {
        if (parser.isSet(option) && !draws) {
            throw InvalidInput("--{1} needs --picture", std::string(option));
        }
    }
    for (const char* option : {"game", "option", "seed", "position", "moves"}) {
        if (parser.isSet(option) && !draws && !parser.isSet("try")) {
            throw InvalidInput("--{1} needs --try or --picture", std::string(option));
        }
    }
}

std::optional<Match> prepareTry(const QCommandLineParser& parser) {
    if (!takes_added_plugins()) {
        throw InvalidInput("This edition of Kansosen cannot install plugins");
    }
    qunsetenv("KANSOSEN_PLUGIN_PATH"); // It may well lead to the original.
    const Library library = soundLibrary(copyIntoDataFolder(pathOf(parser.value("try"))));
    Preferences::Values ownIds;
    for (const PluginDescription& plugin : describe_library(library).plugins) {
        ownIds[own_id_key(plugin.kind, plugin.id)] = "true";
    }
    WorkQueue inPlace;
    Preferences(
        default_data_folder() / "preferences.json", [](const std::string&) {}, inPlace)
        .set(ownIds);
    if (library.table().game_count == 0 && parser.optionNames().size() == 1) {
        return std::nullopt;
    }
    return chosenMatch(parser, chosenGame(parser, library));
}

void writePicture(const QCommandLineParser& parser) {
    const auto seat = static_cast<Seat>(numberOf(parser, "seat", 0, 1));
    const auto side = static_cast<int>(numberOf(parser, "size", leastPictureSide, mostPictureSide));
    const std::string theme = textOf(parser, "theme");
    if (theme != "light" && theme != "dark") {
        throw InvalidInput("--theme takes light or dark");
    }
    const Path file = pathOf(parser.value("output"));
    if (ascii_lower(to_utf8(file.extension())) != ".png") {
        throw InvalidInput("The picture's name must end in .png");
    }
    const Game game = chosenGame(parser, soundLibrary(pathOf(parser.value("picture"))));
    const View view = read_view(chosenMatch(parser, game).position(), seat);
    QBuffer png;
    if (!boardPicture(game, view, theme == "dark", side).save(&png, "PNG")) {
        throw Error("The picture could not be made. Try a smaller --size");
    }
    write_file_atomically(file, png.data().toStdString());
}

} // namespace kansosen::gui
