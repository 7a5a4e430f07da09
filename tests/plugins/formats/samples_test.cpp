// Files as people and other programs write them. expected.jsonl has each one's games as move lists.
#include "reading.hpp"

#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"
#include "core/record/move_list.hpp"

namespace kansosen::test {

TEST_CASE("Each sample gives its games, names and result") {
    const std::string expectations = sample("expected.jsonl");
    for (const std::string_view line : split(trimmed(expectations), '\n')) {
        const Json expected = Json::parse(line);
        const auto id = expected.at("game").get<std::string>();
        const std::string bytes = sample(expected.at("file"));
        INFO(line);
        const MoveListFormat format(plugins().game(id));
        const std::vector<GameInFile> games = games_in(bytes, id.c_str());
        const auto clean = expected.at("same_as").get<std::string>();
        REQUIRE(games.size() == split(clean, '\n').size());
        for (const GameInFile& found : games) {
            REQUIRE(found.error.empty());
            CHECK(format.write(found.line.value()) ==
                  format.write(format.read(split(clean, '\n').at(found.index - 1))));
        }
        const GameDetails& details = games.front().details;
        CHECK((!expected.contains("names") || Json(details.names) == expected.at("names")));
        CHECK((!expected.contains("stated_winner") ||
               details.result.value().winner == expected.at("stated_winner")));
        CHECK((expected.contains("or_told") || notes_on(bytes, id.c_str()).empty()));
        CHECK_THAT(whose(bytes), mentions(id));
    }
}

TEST_CASE("Files of every format can be joined, in any order") {
    const std::string record = write_record(record_of(only_game_in("d3c5")));
    std::vector<std::string> parts{record, "[" + record + ",\n" + record + "]", "ｆ５ｆ６ｅ６",
                                   "[Black \"a\"]\n1. c4 e3", "(;GM[Othello]B[e6]W[f4];)"};
    for (const char* name : {"egaroucid-save.json", "quest-xot.json", "sensei-save.txt",
                             "sgf-result.sgf", "number-grid.txt", "link-with-board.txt"}) {
        parts.push_back(sample(name));
    }
    Random random(3);
    for (int round = 0; round < 30; ++round) {
        std::vector<std::string> texts(4);
        std::vector<std::string> alone(texts.size());
        std::ranges::generate(texts, [&] { return random.pick(parts); });
        std::ranges::transform(texts, alone.begin(),
                               [](const auto& text) { return summary_of(text); });
        INFO(join(texts, "\n\n"));
        CHECK(summary_of(join(texts, "\n\n")) == join(alone, " | "));
    }
}

TEST_CASE("Othello Quest's games come in lists and wrappers, and a broken one is named") {
    const std::string game = sample("quest-details.json");
    const std::string moves = summary_of(game);
    CHECK(summary_of("[" + game + "," + game + "]") == moves + " | " + moves);
    CHECK(summary_of(R"(5:::{"name":"game","args":[)" + game + "]}") == moves);
    CHECK(only_game_in(game).details ==
          GameDetails{{"Ann", "Bo"}, "", "2025-03-04", {{1, {}, true}}});
    CHECK_THAT(summary_of(game.substr(0, game.size() / 2)), mentions("cut short"));
}

} // namespace kansosen::test
