#include "client.hpp"

#include "core/base/unicode.hpp"

namespace kansosen::test {

TEST_CASE("The server takes each result from the moves, and counts it once") {
    const StatsServer server;
    const int port = server.port();
    CHECK(get(port, "/healthz").status == 200);
    CHECK(counts_at(port) == "0 0 0");

    Json game = othello_win({{"result", "loss"}, {"winner", 1}});
    CHECK(post(port, game.dump()).status == 201);
    game["moves"][0] = "F5";
    CHECK(post(port, game.dump(2)).status == 200);
    game["seat"] = 1;
    CHECK(post(port, game.dump()).status == 409);
    CHECK(counts_at(port) == "1 0 0");

    CHECK(post(port, othello_win({{"seat", 1}}).dump()).json().at("result") == "loss");
    CHECK(post(port, othello_win({{"moves", {"f5"}}, {"resigned", true}, {"level", 4}}).dump())
              .status == 201);
    CHECK(post(port, othello_win({{"options", {{"balanced", false}}},
                                  {"moves",
                                   {"f5", "d6", "c7", "f3", "d3", "c6", "b6", "c2", "b1", "b7",
                                    "a8", "g2"}}})
                         .dump())
              .status == 201);
    CHECK(get(port, "/v1/totals?game=othello").json() ==
          Json::parse(R"({"game": "othello", "wins": 2, "draws": 0, "losses": 2, "groups": [
        {"ai": "othello-engine", "level": 3, "options": {}, "wins": 2, "draws": 0, "losses": 1},
        {"ai": "othello-engine", "level": 4, "options": {}, "wins": 0, "draws": 0, "losses": 1}]})"));
    CHECK(std::filesystem::exists(server.data_folder() / "shared-results.sqlite"));
}

TEST_CASE("Options that change the game keep its totals apart") {
    const StatsServer server;
    const std::string start =
        plugins().game("weighted-tictactoe").set_up({{"puzzle", "hard"}}, 1).text();
    Json game = othello_win({{"game", "weighted-tictactoe"},
                             {"start", start},
                             {"options", {{"puzzle", "easy"}}},
                             {"moves", {"a1", "a2", "b1", "b2", "c1"}}});
    CHECK_THAT(post(server.port(), game.dump()).body, mentions("not an easy puzzle"));
    game["options"]["puzzle"] = "hard";
    CHECK(post(server.port(), game.dump()).status == 201);
    CHECK(get(server.port(), "/v1/totals?game=weighted-tictactoe")
              .json()
              .at("groups")
              .at(0)
              .at("options") == game["options"]);
}

TEST_CASE("The server says why it will never accept a result") {
    const StatsServer server;
    const auto with = [](const char* key, const Json& value) {
        return othello_win({{key, value}}).dump();
    };
    for (const auto& [body, status, cause] : std::vector<std::tuple<std::string, int, std::string>>{
             {with("moves", {"f5", "a1"}), 422, "Move 2"},
             {with("moves", {"f5"}), 422, "not finished"},
             {with("game", "chess"), 422, "chess"},
             {with("start", "XO" + std::string(62, '-') + " X"), 422, "Othello starts"},
             {with("start", "nonsense"), 422, "position"},
             {with("rules_version", 2), 422, "version 2"},
             {with("options", {{"size", 6}}), 422, "size"},
             {with("id", "1"), 400, "UUID"},
             {with("seat", 2), 400, "seat"},
             {with("level", 1.5), 400, "level"},
             {with("ai", ""), 400, "ai"},
             {with("ai", std::string("a\0b", 3)), 400, "ai"},
             {with("ai_version", std::string(256, 'v')), 400, "255 bytes"},
             {with("moves", "f5"), 400, "moves"},
             {with("resigned", "yes"), 400, "resigned"},
             {"[]", 400, "id"},
             {"{\"id\": \"\xFF\"}", 400, "JSON"},
             {std::string(60'000, '['), 400, "nested"},
             {std::string(2'000'000, ' '), 413, "64 KB"}}) {
        INFO(excerpt(body, 300));
        const Answer answer = post(server.port(), body);
        CHECK(answer.status == status);
        CHECK_THAT(answer.json().at("error").get<std::string>(), mentions(cause));
    }
    CHECK(post(server.port(), othello_win().dump(), {{"Content-Encoding", "gzip"}}).status == 415);
    CHECK(get(server.port(), "/v1/results").status == 405);
    CHECK(get(server.port(), "/v1/totals").status == 400);
    CHECK(get(server.port(), "/v1/totals?game=chess").status == 404);
    CHECK(get(server.port(), "/nowhere").status == 404);
    CHECK(counts_at(server.port()) == "0 0 0");
}

TEST_CASE("Each address has its own rate") {
    const auto refusal_for = [](const StatsServer& server, const std::string& address) {
        int status = 200;
        for (int i = 0; i < 1000 && status == 200; ++i) {
            status = get(server.port(), "/healthz",
                         {{"X-Forwarded-For", std::to_string(i) + ", " + address}})
                         .status;
        }
        return status;
    };
    const StatsServer proxied({"--rate-limit", "1", "--behind-proxy"});
    CHECK(refusal_for(proxied, "192.0.2.1") == 429);
    CHECK(get(proxied.port(), "/healthz", {{"X-Forwarded-For", "192.0.2.2"}}).status == 200);

    // Without the flag, the header is only a client's claim.
    const StatsServer direct({"--rate-limit", "1"});
    int refusals = 0;
    for (int i = 0; i < 100; ++i) {
        refusals +=
            get(direct.port(), "/healthz", {{"X-Forwarded-For", "192.0.2." + std::to_string(i)}})
                        .status == 429
                ? 1
                : 0;
    }
    CHECK(refusals > 0);
}

TEST_CASE("A wrong set-up stops the server with the cause") {
    const StatsServer first;
    const TemporaryFolder folder;
    const auto run = [&](std::vector<std::string> arguments) {
        return run_process(
            KANSOSEN_STATS_SERVER, std::move(arguments),
            {.environment = {{"KANSOSEN_DATA_DIR", to_utf8(folder.path())},
                             {"KANSOSEN_MARIADB_OPTION_FILE", to_utf8(folder / "missing.cnf")}}});
    };
    CHECK_THAT(run({"--listen", "127.0.0.1:" + std::to_string(first.port())}).errors,
               mentions("in use"));
    CHECK_THAT(run({"--store", "mariadb"}).errors, mentions("missing.cnf"));
    CHECK(run({"--store", "paper"}).status == 1);
    CHECK(run({"--store", "mariadb:user:password"}).status == 2);
    CHECK(run({"--listen", "127.0.0.1"}).status == 2);
}

} // namespace kansosen::test
