#include "client.hpp"
#include "support/at_once.hpp"

#include "core/base/identity.hpp"
#include "core/history/standing.hpp"
#include "core/sharing/outbox.hpp"

namespace kansosen::test {
namespace {

// A player's data folder, which outlasts each run of the app.
class Sharer {
public:
    Sharer() { restart(); }

    void restart() {
        m_workspace.emplace(m_folder.path(), [](const std::string&) {});
        m_outbox.reset();
    }
    Preferences& preferences() { return m_workspace.value().preferences(); }
    Results& results() { return store_of(m_workspace.value()).results(); }

    Outbox& outbox() {
        const Consent consent = consent_in(preferences());
        return m_outbox && m_outbox->consent() == consent ? *m_outbox : m_outbox.emplace(consent);
    }

    std::string resign(
        std::int64_t time, const std::function<void(Record&)>& change = [](Record&) {}) {
        const Game game = plugins().game("othello");
        Record record{
            .id = new_uuid(),
            .game = "othello",
            .start = game.set_up({}, 0).text(),
            .moves = {"f5", "d6"},
            .players = {Player{.name = "Ann"},
                        Player{AiSpec::parse("nboard:level=1,command=/home/ann/edax"), "1.0"}},
            .started_at = time,
            .ending = Ending{.kind = Ending::Kind::resigned, .winner = 1, .time = time}};
        change(record);
        results().append(result_of(game, record));
        return record.id;
    }

    // Until nothing waits or an upload fails. Gives the pause that is then due.
    std::chrono::seconds upload_to(int port) {
        while (const std::optional<Upload> upload = outbox().next(results())) {
            const Answer answer = post(port, upload->body);
            if (const auto pause = outbox().receive(results(), *upload, answer.status, answer.body);
                pause.count() > 0) {
                return pause;
            }
        }
        return {};
    }

private:
    TemporaryFolder m_folder;
    std::optional<Workspace> m_workspace;
    std::optional<Outbox> m_outbox;
};

} // namespace

TEST_CASE_METHOD(Sharer,
                 "Only unassisted games against an AI are shared, from when sharing began") {
    resign(500);
    CHECK_FALSE(outbox().next(results()));
    start_sharing(preferences(), "example.org", 1000);
    resign(2000, [](Record& record) { record.help = KS_HELP_HINT; });
    resign(2000, [](Record& record) { record.players[1] = {}; });
    results().remove(resign(2000));
    CHECK_FALSE(outbox().next(results()));

    const std::string id = resign(2000);
    CHECK(Json::parse(outbox().next(results()).value().body) ==
          Json{{"id", id},
               {"game", "othello"},
               {"rules_version", 1},
               {"options", Json::object()},
               {"start", othello_win().at("start")},
               {"moves", {"f5", "d6"}},
               {"seat", 0},
               {"ai", "nboard"},
               {"ai_version", "1.0"},
               {"level", 1},
               {"resigned", true}});
    stop_sharing(preferences());
    CHECK_FALSE(outbox().next(results()));
    start_sharing(preferences(), "example.org", 3000);
    CHECK_FALSE(outbox().next(results()));
}

TEST_CASE_METHOD(Sharer, "A week's offline results arrive later, past one that is refused") {
    StatsServer server;
    server.stop(SIGTERM);
    const std::int64_t week_ago = now_ms() - 7 * milliseconds_per_day;
    start_sharing(preferences(), server.address(), week_ago);
    for (int day = 0; day < 7; ++day) {
        for (int game = 0; game < 20; ++game) {
            resign(week_ago + day * milliseconds_per_day + game);
        }
        CHECK(upload_to(server.port()).count() > 0);
        restart();
    }
    resign(week_ago + milliseconds_per_day / 2, [](Record& record) { record.rules_version = 2; });
    CHECK(outbox().counts(results()).waiting == 141);

    // This one arrives, but its answer is lost.
    server.start();
    CHECK(post(server.port(), outbox().next(results()).value().body).status == 201);
    restart();
    CHECK(upload_to(server.port()).count() == 0);
    CHECK(counts_at(server.port()) == "0 0 140");
    restart();
    CHECK_FALSE(outbox().next(results()));
    const Outbox::Counts counts = outbox().counts(results());
    CHECK(std::tuple(counts.sent, counts.refused, counts.waiting) == std::tuple(140U, 1U, 0U));
    CHECK_THAT(counts.last_refusal, mentions("version 2"));
}

TEST_CASE_METHOD(Sharer, "Only our server's answer settles an upload, and the pauses grow") {
    start_sharing(preferences(), "example.org", 1);
    resign(5);
    resign(6);
    std::vector<std::int64_t> pauses;
    std::string last_id;
    for (int round = 0; round < 2; ++round) {
        for (const auto& [status, body] :
             std::vector<std::pair<int, std::string>>{{0, ""},
                                                      {200, "<p>Sign in to the network"},
                                                      {200, "{}"},
                                                      {400, "Bad request"},
                                                      {404, "{\"error\": \"No route\"}"},
                                                      {429, "{\"error\": \"Later\"}"},
                                                      {503, "{\"error\": \"Later\"}"}}) {
            const Upload upload = outbox().next(results()).value();
            CHECK(std::exchange(last_id, upload.id) != upload.id);
            pauses.push_back(outbox().receive(results(), upload, status, body).count());
        }
    }
    CHECK(outbox().counts(results()).waiting == 2);
    CHECK((pauses.front() >= 1 && pauses.front() <= 2));
    CHECK((pauses.back() >= 450 && pauses.back() <= 900));
}

TEST_CASE("A server's address is read as people type it") {
    CHECK(server_address(" Example.org/Stats/ ") == "https://example.org/Stats");
    CHECK(server_address("HTTP://example.org:8080") == "http://example.org:8080");
    CHECK(server_address("ｌｏｃａｌｈｏｓｔ：８０８０") == "http://localhost:8080");
    CHECK(server_address("[::1]:8080") == "http://[::1]:8080");
    for (const char* bad : {"", "https://", "file:///etc", "two words",
                            "https://ann:secret@example.org", "example.org/?a"}) {
        CHECK_THROWS_WITH(server_address(bad), mentions("not a server's address"));
    }
}

} // namespace kansosen::test
