// Talks to a test's stats server.
#pragma once

#include "support/catch.hpp"
#include "support/servers.hpp"

#include "core/record/json_document.hpp"

namespace kansosen::test {

struct Answer {
    int status = 0; // 0 if none came.
    std::string body{};

    [[nodiscard]] Json json() const { return Json::parse(body); }
};

using HeaderList = std::vector<std::pair<std::string, std::string>>;

Answer get(int port, const std::string& path, const HeaderList& headers = {});
Answer post(int port, const std::string& body, const HeaderList& headers = {});

Answer withdraw(int port, const std::string& id);

// Black wins it 64-0.
Json othello_win(const Json& changes = Json::object());

// Any thread. A random game against the same AI, which the person wins.
Json another_win();

// "wins draws losses".
std::string counts_at(int port, const std::string& game = "othello");

} // namespace kansosen::test
