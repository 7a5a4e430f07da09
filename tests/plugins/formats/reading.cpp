#include "reading.hpp"

#include "core/base/files.hpp"
#include "core/base/unicode.hpp"

namespace kansosen::test {

std::vector<GameInFile> games_in(const std::string& bytes, const char* game,
                                 const std::vector<GameFile>& companions) {
    std::vector<GameInFile> games;
    read_games(plugins().game(game), {"file", bytes}, companions,
               [&](GameInFile found) { games.push_back(std::move(found)); });
    return games;
}

GameInFile only_game_in(const std::string& bytes, const char* game) {
    INFO(bytes);
    std::vector<GameInFile> games = games_in(bytes, game);
    REQUIRE(games.size() == 1);
    REQUIRE(games[0].error.empty());
    return std::move(games[0]);
}

std::string summary_of(const std::string& bytes, const char* game) {
    std::vector<std::string> parts;
    for (const GameInFile& found : games_in(bytes, game)) {
        parts.push_back(found.line ? join(found.line->move_texts(), "") : "!" + found.error);
    }
    return join(parts, " | ");
}

std::string notes_on(const std::string& bytes, const char* game) {
    std::vector<std::string> parts;
    for (const GameInFile& found : games_in(bytes, game)) {
        for (const FileNote& note : found.notes) {
            parts.push_back(Text("{1}: {2}", note.line_number, note.text).english());
        }
    }
    return join(parts, " | ");
}

std::string whose(const std::string& bytes) {
    std::vector<std::string> ids;
    for (const Game& game : games_of(plugins().games(), {.bytes = bytes})) {
        ids.push_back(game.id());
    }
    return join(ids, " ");
}

std::string sample(const std::string& name) {
    return read_file(KANSOSEN_TESTS_DIR "/plugins/formats/samples/" + name, max_game_file_bytes);
}

} // namespace kansosen::test
