#include "framework/core/study.hpp"

#include "core/exchange/importing.hpp"

#include <kansosen/sdk/random.hpp>

namespace kansosen::test {
namespace {

GameSource file_with(std::string name, const std::string& content) {
    return {std::move(name), [content] { return content; }};
}

GameCollection collection_of(const std::vector<GameSource>& sources,
                             const std::vector<Game>& games = plugins().games()) {
    ReadingProgress progress;
    return read_collection(games, sources, progress).value();
}

GameInFile named_game(const std::string& moves, GameDetails details) {
    return {.index = 1, .line = othello_line(moves), .details = std::move(details)};
}

} // namespace

TEST_CASE("A collection is searched by names, event, date, result and first moves") {
    GameCollection games;
    games.begin_file("club.pgn");
    games.add(othello(), named_game("f5d6c3", {{"Éloïse Møller", "為則英司"},
                                               "Paris Open",
                                               "2024-05",
                                               StatedResult{1, Scores{20, 44}}}));
    games.add(othello(), named_game(black_must_pass + "f4", {{"Ann", "Eloise"}, "Oslo", "1995"}));
    games.add(othello(), {.index = 3, .error = "Move 2 is illegal"});
    using Found = std::vector<std::uint32_t>;
    const auto [query, found] = GENERATE(table<std::string, Found>({{"", {0, 1, 2}},
                                                                    {"ELOISE", {0, 1}},
                                                                    {"éloïse oslo", {1}},
                                                                    {"moller", {0}},
                                                                    {"為則", {0}},
                                                                    {"２０２４", {0}},
                                                                    {"44-20", {0}},
                                                                    {"f5", {0, 1}},
                                                                    {"F5 d6 paris c3", {0}},
                                                                    {black_must_pass + "f4", {1}},
                                                                    {"d6", {}},
                                                                    {"ann paris", {}}}));
    CAPTURE(query);
    CHECK(games.search(query, false) == found);
    CHECK(games.search("", true) == Found{2});
}

TEST_CASE("A collection gives back each game as it was read") {
    GameCollection games;
    games.begin_file("all");
    std::vector<Record> expected;
    Random random(7);
    for (const Game& game : plugins().games()) {
        games.begin_file(game.id());
        for (int round = 0; round < 10; ++round) {
            LineOfPlay line(game, game.set_up({}, round));
            while (!line.current().is_over() && std::ssize(line.moves()) < 12 * round) {
                const auto moves = line.current().legal_moves();
                line.play(moves[random.below(moves.size())]);
            }
            GameInFile found{.line = line, .details = {{"A", "B"}, "C", "2020", StatedResult{0}}};
            if (round == 3) {
                found.variations = {line.up_to(1).move_texts()};
            }
            games.add(game, found);
            expected.push_back(record_of(found));
        }
    }
    for (std::size_t entry = 0; entry < expected.size(); ++entry) {
        CHECK(games.record(entry) == expected[entry]);
    }
}

TEST_CASE("A bad game or file costs only itself, and alone is an error that names it") {
    const GameSource lost{"lost.txt", []() -> std::string { throw Error(Text("It has gone")); }};
    const GameCollection games = collection_of(
        {file_with("a.txt", "f5d6c3\nf5d6a1\nf5f6e6\n"), lost, file_with("b.txt", lost_puzzle)});
    REQUIRE(games.size() == 5);
    CHECK(games.bad_count() == 2);
    CHECK(games.summary(1).title == "Game 2, on line 2");
    CHECK_THAT(games.summary(1).error, mentions("a1"));
    CHECK(games.summary(2).opening == "f5 f6 e6");
    CHECK(games.summary(3).title == "lost.txt");
    CHECK(games.game(4).id() == tictactoe().id());
    CHECK_THROWS_WITH(collection_of({lost}), "lost.txt: It has gone");
}

TEST_CASE("A reading that is cancelled stops at the next game") {
    ReadingProgress progress;
    const GameSource source{"a.txt", [&] {
                                progress.is_cancelled = true;
                                return std::string("f5d6c3\nf5f6e6\nf5f4e3\n");
                            }};
    CHECK_FALSE(read_collection(plugins().games(), {source}, progress));
    CHECK(progress.games == 1);
}

} // namespace kansosen::test
