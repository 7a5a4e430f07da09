#include "client.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <deque>

namespace kansosen::test {
namespace {

class RawClient {
public:
    RawClient(const StatsServer& server, std::string_view start)
        : m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const sockaddr_in address{
            AF_INET, htons(static_cast<std::uint16_t>(server.port())), {htonl(INADDR_LOOPBACK)}};
        REQUIRE(connect(m_socket, reinterpret_cast<const sockaddr*>(&address), sizeof(address)) ==
                0);
        say(start);
    }
    RawClient(const RawClient&) = delete;
    RawClient& operator=(const RawClient&) = delete;
    ~RawClient() { close(m_socket); }

    void say(std::string_view text) const {
        send(m_socket, text.data(), text.size(), MSG_NOSIGNAL);
    }

    // Until the server closes the connection, or has said `last`.
    [[nodiscard]] std::string listen(const std::string& last = "never") const {
        std::string heard;
        for (char byte = 0; !heard.ends_with(last) && recv(m_socket, &byte, 1, 0) > 0;) {
            heard += byte;
        }
        return heard;
    }

private:
    int m_socket;
};

const std::string post_line = "POST /v1/results HTTP/1.1\r\nHost: here\r\n";

} // namespace

TEST_CASE("Slow clients cannot keep others out") {
    StatsServer server;
    std::deque<RawClient> idlers;
    for (int i = 0; i < 600; ++i) {
        idlers.emplace_back(server, i % 3 == 0   ? ""
                                    : i % 3 == 1 ? post_line
                                                 : post_line + "Content-Length: 99\r\n\r\n{");
    }
    CHECK(post(server.port(), othello_win().dump()).status == 201);

    // The oldest made room, while the newest has not had to wait out its time.
    CHECK(idlers.front().listen().empty());
    const RawClient& newest = idlers.at(597);
    newest.say("GET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n");
    CHECK_THAT(newest.listen(), mentions("200 OK"));

    const ProcessResult ended = server.stop(SIGTERM);
    CHECK(ended.status == 0);
    CHECK_THAT(ended.errors, mentions("Stopped"));
}

TEST_CASE("A request is limited however it is framed") {
    const StatsServer server;
    std::string chunks;
    std::string headers;
    for (int i = 0; i < 100; ++i) {
        chunks += "400\r\n" + std::string(1024, ' ') + "\r\n";
        headers += "X-Padding: " + std::string(2000, 'x') + "\r\n";
    }
    CHECK_THAT(
        RawClient(server, post_line + "Transfer-Encoding: chunked\r\n\r\n" + chunks).listen(),
        mentions(" 413 "));
    CHECK_THAT(
        RawClient(server, post_line + "Content-Length: 99999999999999999999\r\n\r\n").listen(),
        mentions(" 413 "));
    CHECK_THAT(RawClient(server, post_line + "Content-Length: -1\r\n\r\n").listen(),
               mentions(" 400 "));
    CHECK_THAT(RawClient(server, post_line + "\r\n").listen(), mentions(" 411 "));
    CHECK_THAT(RawClient(server, post_line + headers).listen(), mentions(" 400 "));

    // A refused body is not read as a further request.
    const std::string inner = "GET /healthz HTTP/1.1\r\n\r\n";
    CHECK_THAT(RawClient(server, "POST /nowhere HTTP/1.1\r\nContent-Length: " +
                                     std::to_string(inner.size()) + "\r\n\r\n" + inner)
                   .listen(),
               mentions(" 404 ") && !mentions(" 200 "));
}

TEST_CASE("One connection may wait for 100 Continue, and carry several requests") {
    const StatsServer server;
    const std::string body = othello_win().dump();
    const RawClient client(server, post_line +
                                       "Expect: 100-continue\r\nContent-Type: "
                                       "application/x-www-form-urlencoded\r\nContent-Length: " +
                                       std::to_string(body.size()) + "\r\n\r\n");
    CHECK_THAT(client.listen("\r\n\r\n"), mentions("100 Continue"));
    client.say(body + "GET /v1/totals?game=othello HTTP/1.1\r\nConnection: close\r\n\r\n");
    CHECK_THAT(client.listen(), mentions("201 Created") && mentions("\"wins\":1"));
}

} // namespace kansosen::test
