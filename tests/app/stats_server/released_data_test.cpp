#include "client.hpp"

#include "core/base/files.hpp"

#include <sstream>

namespace kansosen::test {
namespace {

Path released_file(const char* name) {
    return Path(KANSOSEN_TESTS_DIR) / "released/format-1/server" / name;
}

std::string released_text(const char* name) {
    return read_file(released_file(name), 1U << 20U);
}

void check_released_totals(int port) {
    for (const Json& totals : Json::parse(R"([
        {"game": "othello", "wins": 1, "draws": 0, "losses": 2, "groups": [
         {"ai": "othello-engine", "level": 3, "options": {}, "wins": 1, "draws": 0, "losses": 1},
         {"ai": "感想戦 'x'", "level": 7, "options": {}, "wins": 0, "draws": 0, "losses": 1}]},
        {"game": "weighted-tictactoe", "wins": 1, "draws": 0, "losses": 0, "groups": [
         {"ai": "alphabeta", "level": 2, "options": {}, "wins": 1, "draws": 0, "losses": 0}]},
        {"game": "breakthrough", "wins": 0, "draws": 0, "losses": 1, "groups": [
         {"ai": "mcts", "level": 1, "options": {"size": "6"}, "wins": 0, "draws": 0, "losses": 1}]},
        {"game": "connect-four", "wins": 0, "draws": 1, "losses": 0, "groups": [
         {"ai": "random", "level": 1, "options": {}, "wins": 0, "draws": 1, "losses": 0}]},
        {"game": "kalah", "wins": 0, "draws": 0, "losses": 0, "groups": []}])")) {
        CHECK(get(port, "/v1/totals?game=" + totals.at("game").get<std::string>()).json() ==
              totals);
    }
}

// The server answers 200 only if the stored record is this very game.
void check_knows_released_posts(int port) {
    std::vector<std::string> results;
    std::istringstream posts(released_text("posts.jsonl"));
    for (std::string body; std::getline(posts, body);) {
        const Answer answer = post(port, body);
        REQUIRE(answer.status == 200);
        results.push_back(answer.json().at("result"));
    }
    CHECK(results == std::vector<std::string>{"win", "loss", "loss", "win", "loss", "draw"});
}

void check_opens_whole(StatsServer& server) {
    check_released_totals(server.port());
    check_knows_released_posts(server.port());
    CHECK(post(server.port(), another_win().dump()).status == 201);
    CHECK(counts_at(server.port()) == "2 0 2");

    const ProcessResult ended = server.stop(SIGTERM);
    CHECK(ended.status == 0);
    CHECK_THAT(ended.errors, !mentions("[warning]") && !mentions("[error]"));
    for (const auto& file : std::filesystem::directory_iterator(server.data_folder())) {
        CHECK_THAT(to_utf8(file.path().filename()), !mentions("damaged"));
    }
}

} // namespace

TEST_CASE("The released server's SQLite file opens whole") {
    StatsServer server({"--known-ai", "感想戦 'x'"});
    server.stop(SIGTERM);
    std::filesystem::copy_file(released_file("shared-results.sqlite"),
                               server.data_folder() / "shared-results.sqlite",
                               std::filesystem::copy_options::overwrite_existing);
    server.start();
    check_opens_whole(server);
}

TEST_CASE("The released server's MariaDB tables open whole") {
    const DatabaseServer database;
    REQUIRE(database.run_sql(released_text("mariadb.sql")).empty());
    StatsServer server({"--known-ai", "感想戦 'x'"}, &database);
    check_opens_whole(server);
}

} // namespace kansosen::test
