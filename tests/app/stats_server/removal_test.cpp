// What the server does not count, does not show, and gives up again.
#include "client.hpp"

#include "core/sharing/shared_result.hpp"
#include "support/fixtures.hpp"

namespace kansosen::test {
namespace {

ProcessResult operate(const StatsServer& server, std::vector<std::string> arguments) {
    return run_process(KANSOSEN_STATS_SERVER, std::move(arguments),
                       {.environment = {{"KANSOSEN_DATA_DIR", to_utf8(server.data_folder())}}});
}

} // namespace

TEST_CASE("A game counts once, under however many ids and spellings it comes") {
    const StatsServer server;
    const Json first = othello_win();
    CHECK(post(server.port(), first.dump()).status == 201);
    for (const Json& change : {Json::object(), Json{{"ai_version", "2"}}, Json{{"resigned", true}},
                               Json{{"options", {{"balanced", false}}}}}) {
        const Json repeat = othello_win(change);
        const Answer answer = post(server.port(), repeat.dump());
        CHECK(answer.status == 200);
        CHECK(answer.json().at("id") == repeat.at("id"));
        // Its sender cannot take the first one away.
        CHECK(withdraw(server.port(), repeat.at("id")).json().at("removed") == false);
    }
    CHECK(counts_at(server.port()) == "1 0 0");

    CHECK(withdraw(server.port(), first.at("id")).json().at("removed") == true);
    CHECK(counts_at(server.port()) == "0 0 0");
    CHECK(post(server.port(), othello_win().dump()).status == 201);
    CHECK(withdraw(server.port(), "all").status == 404);
}

TEST_CASE("Only opponents that the server or its operator knows are named") {
    const StatsServer server({"--known-ai", "club-engine"});
    for (const Json& change : {Json{{"ai", "buy-pills"}}, Json{{"ai", "buy-more"}},
                               Json{{"level", 999}}, Json{{"ai", "club-engine"}}}) {
        CHECK(post(server.port(), othello_win(change).dump()).status / 100 == 2);
    }
    CHECK(counts_at(server.port()) == "2 0 0");
    for (const char* path : {"/", "/v1/totals?game=othello"}) {
        CHECK_THAT(get(server.port(), path).body,
                   mentions("club-engine") && !mentions("buy") && !mentions("999"));
    }
}

TEST_CASE("The operator removes games while the server runs") {
    const StatsServer server;
    StoreConnection store(plugins().store("sqlite"), server.data_folder(),
                          {{"path", to_utf8(server.data_folder() / "shared-results.sqlite")}});
    constexpr std::int64_t first_of_2024 = 1'704'067'200'000;
    for (int count = 0; count < 4; ++count) {
        store.append(SharedResult::parse(othello_win().dump()).verified(plugins(), first_of_2024));
    }
    CHECK(post(server.port(), another_win().dump()).status == 201);
    CHECK(post(server.port(), othello_win({{"ai", "spam"}}).dump()).status == 201);

    CHECK(operate(server, {"--remove-repeats"}).output == "Games removed: 3\n");
    CHECK(operate(server, {"--remove", "ai=spam", "game=kalah"}).output == "Games removed: 0\n");
    CHECK(operate(server, {"--remove", "ai=spam"}).output == "Games removed: 1\n");
    CHECK(operate(server, {"--remove", "since=2024-01-01", "until=2024-01-01T00:01"}).output ==
          "Games removed: 1\n");
    for (const char* wrong : {"everything", "since=yesterday", "since=2024", "colour=red"}) {
        CHECK(operate(server, {"--remove", wrong}).status == 2);
    }
    CHECK(counts_at(server.port()) == "1 0 0");
}

} // namespace kansosen::test
