#include "framework/core/backup/device.hpp"
#include "support/faulty_plugins.hpp"

namespace kansosen::test {
namespace {

std::vector<std::string> games_of_results(Device& device) {
    std::vector<std::string> games;
    for (const Result& result : device.results()) {
        REQUIRE(read_record(result.record).game == result.game);
        games.push_back(result.game);
    }
    return games;
}

void resign_a_game_of(Device& device, const std::string& id, std::int64_t time) {
    const Game game = device.workspace.plugins().game(id);
    device.put(resigned(
        Match(LineOfPlay(game, game.standard_start({}).value()), {}, white_is("random")).record(),
        time));
}

} // namespace

TEST_CASE("Old saves that have since been finished under other ids stay finished", "[backup]") {
    Device desk;
    Device phone;
    for (const std::int64_t start : {10, 20, 30}) {
        Record save = begun_game("f5");
        save.started_at = start;
        save.updated_at = start;
        desk.put(save);
        save.id.back() = save.id.back() == '0' ? '1' : '0';
        phone.put(resigned(save, start + 5));
    }
    desk.put(begun_game("f5d6"));
    CHECK(phone.take_from(desk) == "saves 1");
}

TEST_CASE("A user's game is never mixed with a bundled one that has its id", "[backup]") {
    using Games = std::vector<std::string>;
    Device desk([](const Path& folder) { drop_library("gomoku", folder); });
    resign_a_game_of(desk, "gomoku", 3);
    resign_a_game_of(desk, "gomoku-built-in", 2);
    Device other;
    SECTION("It takes the id where the bundled game has not been played") {
        other.take_from(desk);
        CHECK(games_of_results(other) == Games{"gomoku", "gomoku-built-in"});
        CHECK_FALSE(other.workspace.plugins().find_game("gomoku"));
        const Path library = drop_library("gomoku", other.folder.path());
        other.workspace.libraries().rescan();
        CHECK(other.workspace.plugins().game("gomoku").library().path() == library);
        CHECK(other.workspace.plugins().find_game("gomoku-built-in"));
    }
    SECTION("It is kept apart where that has been played, and still travels") {
        resign_a_game_of(other, "gomoku", 1);
        other.take_from(desk);
        CHECK(games_of_results(other) == Games{"gomoku.own", "gomoku", "gomoku"});
        CHECK(desk.take_from(other) == "results 1");
        CHECK(games_of_results(desk) == Games{"gomoku", "gomoku-built-in", "gomoku-built-in"});
        Device third;
        third.take_from(other);
        CHECK(games_of_results(third) == games_of_results(desk));
    }
    CHECK(other.take_from(desk).empty());
    CHECK(desk.take_from(other).empty());
}

} // namespace kansosen::test
