#include "client.hpp"

#include "core/base/identity.hpp"
#include "core/record/line_of_play.hpp"
#include "support/fixtures.hpp"

#include <httplib.h>
#include <kansosen/sdk/random.hpp>

namespace kansosen::test {
namespace {

template <class Call> Answer ask(int port, Call call) {
    std::signal(SIGPIPE, SIG_IGN);
    httplib::Client client("127.0.0.1", port);
    client.set_read_timeout(60);
    const httplib::Result result = call(client);
    return result ? Answer{result->status, result->body} : Answer{};
}

} // namespace

Answer get(int port, const std::string& path, const HeaderList& headers) {
    return ask(port, [&](httplib::Client& client) {
        return client.Get(path, httplib::Headers(headers.begin(), headers.end()));
    });
}

Answer post(int port, const std::string& body, const HeaderList& headers) {
    return ask(port, [&](httplib::Client& client) {
        return client.Post("/v1/results", httplib::Headers(headers.begin(), headers.end()), body,
                           "application/json");
    });
}

Answer withdraw(int port, const std::string& id) {
    return ask(port, [&](httplib::Client& client) { return client.Delete("/v1/results/" + id); });
}

Json another_win() {
    static std::atomic<std::uint64_t> seed = 0;
    const Game game = plugins().game("othello");
    for (Random random(++seed); true;) {
        LineOfPlay line(game, game.set_up({}, 0));
        while (!line.current().is_over()) {
            line.play(random.pick(line.current().legal_moves()));
        }
        if (const Seat winner = line.current().outcome().winner; winner != nobody) {
            return othello_win({{"moves", line.move_texts()}, {"seat", winner}});
        }
    }
}

Json othello_win(const Json& changes) {
    Json result{{"id", new_uuid()},
                {"game", "othello"},
                {"start", "---------------------------OX------XO--------------------------- X"},
                {"moves", {"f5", "f6", "d3", "e3", "f3", "g5", "h5", "f4", "f7"}},
                {"seat", 0},
                {"ai", "othello-engine"},
                {"level", 3}};
    result.update(changes);
    return result;
}

std::string counts_at(int port, const std::string& game) {
    const Json totals = get(port, "/v1/totals?game=" + game).json();
    return totals.at("wins").dump() + " " + totals.at("draws").dump() + " " +
           totals.at("losses").dump();
}

} // namespace kansosen::test
