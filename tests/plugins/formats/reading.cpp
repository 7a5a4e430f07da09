#include "reading.hpp"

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

} // namespace kansosen::test
