// Usage: benchmark-stats-server [RESULTS]
// Posts whole Othello games to a server on a MariaDB of its own, then times the totals.
#include "support/servers.hpp"

#include "core/base/identity.hpp"
#include "core/sharing/shared_result.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <future>

namespace kansosen {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int client_count = 16;
constexpr int posted_count = 20'000;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

std::vector<std::string> random_games(Random& random) {
    const Game game = test::plugins().game("othello");
    std::vector<std::string> bodies;
    while (bodies.size() < posted_count) {
        LineOfPlay line(game, game.set_up({}, 0));
        while (!line.current().is_over()) {
            line.play(random.pick(line.current().legal_moves()));
        }
        bodies.push_back(SharedResult{.id = new_uuid(),
                                      .game = game.id(),
                                      .start = line.start().text(),
                                      .moves = line.move_texts(),
                                      .ai = "othello-engine",
                                      .level = static_cast<std::uint32_t>(random.between(1, 10))}
                             .json());
    }
    return bodies;
}

httplib::Client client_of(const test::StatsServer& server) {
    httplib::Client client("127.0.0.1", server.port());
    client.set_keep_alive(true);
    client.set_tcp_nodelay(true);
    return client;
}

void time_uploads(const test::StatsServer& server, int clients, std::size_t count, Random& random) {
    const std::vector<std::string> bodies = random_games(random);
    const Clock::time_point start = Clock::now();
    std::vector<std::future<void>> senders;
    for (int first = 0; first < clients; ++first) {
        senders.push_back(std::async(std::launch::async, [&, first] {
            httplib::Client client = client_of(server);
            for (std::size_t i = first; i < count; i += clients) {
                const httplib::Result answer =
                    client.Post("/v1/results", bodies[i], "application/json");
                if (!answer || answer->status != 201) {
                    throw Error("A result was not stored");
                }
            }
        }));
    }
    std::ranges::for_each(senders, &std::future<void>::get);
    fmt::print("{} clients: {:.0f} results a second\n", clients,
               static_cast<double>(count) / seconds_since(start));
}

// Copies of the posted games under new ids, with their totals counted afresh.
void fill_up(const test::DatabaseServer& database, std::int64_t wanted) {
    fmt::print("Results stored: {}",
               database.run_sql(
                   fmt::format("SET autocommit = 0;"
                               "INSERT INTO kansosen_results (id, game, variant, ai, ai_version, "
                               "level, mode, seat, verdict, help, finished_at, record)"
                               " SELECT UUID(), game, variant, ai, ai_version, level, mode, seat, "
                               "verdict, help, finished_at + seq, record"
                               " FROM seq_1_to_1000 STRAIGHT_JOIN (SELECT * FROM kansosen_results "
                               "LIMIT 10000) AS posted LIMIT {};"
                               "DELETE FROM kansosen_totals;"
                               "INSERT INTO kansosen_totals SELECT game, variant, ai, level, mode, "
                               "1, number % 16 AS slot, COUNT(*),"
                               " SUM(verdict = 1), SUM(verdict = 2), SUM(verdict = 3) FROM "
                               "kansosen_results GROUP BY game, variant, ai, level, mode, slot;"
                               "COMMIT; SELECT COUNT(*) FROM kansosen_results",
                               wanted)));
}

void time_totals(const test::StatsServer& server) {
    httplib::Client client = client_of(server);
    std::vector<double> times(200);
    std::string body;
    for (double& time : times) {
        const Clock::time_point start = Clock::now();
        const httplib::Result answer = client.Get("/v1/totals?game=othello");
        time = 1000 * seconds_since(start);
        body = answer && answer->status == 200 ? answer->body : throw Error("The totals failed");
    }
    std::ranges::sort(times);
    fmt::print("Totals: median {:.2f} ms, worst {:.2f} ms\n{}…\n", times[times.size() / 2],
               times.back(), body.substr(0, 70));
}

} // namespace
} // namespace kansosen

int main(int argc, char** argv) try {
    using namespace kansosen;
    constexpr int posted_alone = 2000;
    const std::int64_t wanted = argc > 1 ? parse_integer(argv[1], 100'000, 10'000'000) : 1'000'000;
    const test::DatabaseServer database;
    const test::StatsServer server({"--rate-limit", "0"}, &database);
    Random random(1); // One for all rounds, since a repeated game is not stored again.
    time_uploads(server, 1, posted_alone, random);
    time_uploads(server, client_count, posted_count, random);
    fill_up(database, wanted - posted_alone - posted_count);
    time_totals(server);
    time_uploads(server, client_count, posted_count, random);
} catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 1;
}
