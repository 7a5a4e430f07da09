#include "fuzz_target.hpp"

#include "support/fixtures.hpp"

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

} // namespace

void check_any_file(const std::string& bytes) {
    // A game costs far more to write five times than to read.
    constexpr std::size_t most_written = 2;
    for (const char* id : {"othello", "weighted-tictactoe"}) {
        const Game game = plugins().game(id);
        std::vector<Record> records;
        try {
            read_games(game, {"file", bytes}, {{"a.jou", bytes}, {"a.trn", bytes}},
                       [&](const GameInFile& found) {
                           if (found.error.find("The game plugin") != std::string::npos) {
                               throw std::logic_error(found.error);
                           }
                           if (found.line && records.size() < most_written) {
                               records.push_back(record_of(found));
                           }
                       });
        } catch (const Error& failure) {
            if (failure.status() != KS_INVALID) {
                throw std::logic_error(failure.what());
            }
        }
        for (const Record& record : records) {
            for (const GameFormat& format : formats_of(game)) {
                if (format.can_write) {
                    check_reads_back(game, format, record);
                }
            }
        }
    }
}

} // namespace kansosen::test
