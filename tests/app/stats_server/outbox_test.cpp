#include "client.hpp"
#include "support/at_once.hpp"

#include "core/base/identity.hpp"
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
    [[nodiscard]] const Path& folder() const { return m_folder.path(); }
    Results& results() { return store_of(m_workspace.value()).results(); }

    Outbox& outbox() {
        const Consent consent = consent_in(preferences().values());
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
        Recipient recipient;
        m_workspace.value().keeper().keep(record, recipient, [](const std::string&) {});
        return record.id;
    }

    // Until nothing waits or an upload fails. Gives the pause that is then due.
    std::chrono::seconds upload_to(int port) {
        while (const std::optional<Upload> upload = outbox().next(results())) {
            const Answer answer =
                upload->is_withdrawal() ? withdraw(port, upload->id) : post(port, upload->body);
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

TEST_CASE_METHOD(Sharer, "Only unassisted games against an AI that finish while sharing is on are "
                         "shared, whatever the clock says") {
    resign(now_ms() + 365 * milliseconds_per_day);
    CHECK_FALSE(outbox().next(results()));
    start_sharing(preferences(), "example.org");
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
               {"level", 0},
               {"resigned", true}});
    CHECK_THAT(results().list({.id = id}, {}).at(0).record, !mentions("sharing"));

    stop_sharing(preferences());
    start_sharing(preferences(), "example.org");
    CHECK(outbox().counts(results()).waiting == 0);
    CHECK_FALSE(outbox().next(results()));
}

TEST_CASE_METHOD(Sharer, "Stopping in one copy of the app stops another") {
    start_sharing(preferences(), "example.org");
    resign(1);
    Workspace other(folder(), [](const std::string&) {});
    stop_sharing(other.preferences());
    const std::string later = resign(2);
    CHECK(results().attachments({.id = later}).empty());

    Recipient recipient;
    preferences().reload(recipient, [] {});
    CHECK_FALSE(outbox().next(results()));
}

TEST_CASE_METHOD(Sharer, "A deleted result leaves the queue, and what was sent can be taken back") {
    StatsServer server;
    CHECK(post(server.port(), othello_win().dump()).status == 201);
    start_sharing(preferences(), server.address());
    const auto resign_after = [&](std::int64_t time, const char* move) {
        return resign(time, [&](Record& record) { record.moves = {move}; });
    };
    const std::string sent = resign_after(1, "f5");
    const std::string unsent = resign_after(2, "d3");
    resign_after(3, "c4");
    results().remove(unsent);
    CHECK(outbox().counts(results()).waiting == 2);
    CHECK(upload_to(server.port()).count() == 0);
    // This one arrives, but its answer is lost.
    resign_after(4, "e6");
    CHECK(post(server.port(), outbox().next(results()).value().body).status == 201);
    CHECK(counts_at(server.port()) == "1 0 3");

    results().remove(sent);
    stop_sharing(preferences());
    outbox().withdraw_all(results());
    server.stop(SIGTERM);
    CHECK(upload_to(server.port()).count() > 0);
    restart();
    CHECK(outbox().counts(results()).withdrawing == 3);
    server.start();
    CHECK(upload_to(server.port()).count() == 0);
    CHECK(counts_at(server.port()) == "1 0 0");
    CHECK_FALSE(outbox().counts(results()).can_withdraw);
    CHECK(results().list({}, {}).size() == 2);
}

TEST_CASE_METHOD(Sharer, "A week's offline results arrive later, past one that is refused") {
    StatsServer server;
    server.stop(SIGTERM);
    const std::int64_t week_ago = now_ms() - 7 * milliseconds_per_day;
    start_sharing(preferences(), server.address());
    for (int day = 0; day < 7; ++day) {
        for (int game = 0; game < 20; ++game) {
            resign(week_ago + day * milliseconds_per_day + game, [](Record& record) {
                record.moves = another_win().at("moves");
                record.moves.resize(30);
            });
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
    start_sharing(preferences(), "example.org");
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
