#include "fuzz_target.hpp"

#include "support/fixtures.hpp"

#include "core/record/archives.hpp"
#include "core/record/game_file.hpp"
#include "core/record/game_formats.hpp"

namespace kansosen::test {
namespace {

void check_reads_back(const Game& game, const GameFormat& format, const Record& record) {
    std::string text;
    try {
        text = write_game(game, format.id, record);
    } catch (const Error&) {
        return; // A format may refuse a game.
    }
    std::vector<std::string> reached;
    read_games(game, {"again", text}, {}, [&](const GameInFile& found) {
        reached.push_back(found.line ? found.line->current().text() : found.error);
    });
    if (reached != std::vector{replay(game, record).current().text()}) {
        throw std::logic_error("This does not read back: " + text);
    }
}

// Each use of tic-tac-toe's move lists makes puzzles, which would take most of the time.
const char* game_for(const std::string& bytes) {
    if (bytes.starts_with("1,")) {
        return "weighted-tictactoe";
    }
    if (bytes.starts_with("#c4")) {
        return "connect-four";
    }
    if (bytes.find("[GameType") != std::string::npos) {
        return "draughts";
    }
    return bytes.find("GM[41]") != std::string::npos ? "breakthrough" : "othello";
}

} // namespace

void check_any_file(const std::string& bytes) {
    static const Game othello = plugins().game("othello");
    const Game game = plugins().game(game_for(bytes));
    std::optional<Record> first;
    try {
        GameFile file{"file", bytes};
        file = is_archive(file) ? unpacked(file).front() : file;
        read_games(game, file, {{"a.jou", bytes}}, [&](const GameInFile& found) {
            if (found.error.find("The game plugin") != std::string::npos) {
                throw std::logic_error(found.error);
            }
            if (found.line && !first) {
                first = record_of(found);
            }
        });
    } catch (const Error& failure) {
        if (failure.status() != KS_INVALID) {
            throw std::logic_error(failure.what());
        }
    }
    static const std::vector<GameFormat> formats = formats_of(othello);
    const GameFormat& format = formats[bytes.size() % formats.size()];
    if (first && game.id() == othello.id() && format.can_write) {
        check_reads_back(game, format, *first);
    }
}

} // namespace kansosen::test
