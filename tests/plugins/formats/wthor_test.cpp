#include "reading.hpp"

#include "core/base/files.hpp"
#include "core/record/companions.hpp"

namespace kansosen::test {
namespace {

std::string wthor_header(int games, int names = 0, int size = 8) {
    std::string header{20, 24, 5, 31, 0, 0, 0, 0, 0, 0, '\xE8', 7, 0, 0, 22, 0};
    header[4] = static_cast<char>(games);
    header[8] = static_cast<char>(names);
    header[12] = static_cast<char>(size);
    return header;
}

std::string wthor_game(const std::string& moves, char black_discs) {
    std::string record{0, 0, 1, 0, 9, 0, black_discs, 0};
    for (std::size_t at = 0; at < moves.size(); at += 2) {
        record += static_cast<char>(10 * (moves[at + 1] - '0') + moves[at] - 'a' + 1);
    }
    record.resize(68);
    return record;
}

std::string padded(std::string name, std::size_t width) {
    name.resize(width);
    return name;
}

} // namespace

TEST_CASE("WTHOR gives games with their names, with or without the lists") {
    const TemporaryFolder folder;
    const std::string bytes =
        wthor_header(2) + wthor_game(black_passes + "f4", 20) + wthor_game(wipeout, 64);
    write_file_atomically(folder / "wthor.jou",
                          wthor_header(0, 2, 0) + padded("???", 20) + padded("Zo\xE9", 20));
    write_file_atomically(folder / "WTH.TRN", wthor_header(0, 1, 0) + padded("Open", 26));
    const std::vector<GameFile> lists =
        companions_beside(plugins().game("othello"), folder / "WTH_2024.WTB");
    CHECK(games_in(bytes, "othello", lists).at(0).details ==
          GameDetails{{"Zoé", ""}, "Open", "2024", {{1, {{20, 44}}}}});
    CHECK(summary_of(bytes) == black_passes + "passf4 | " + wipeout);
    CHECK_THROWS_WITH(games_in(lists.at(0).bytes), mentions("list of names"));
}

TEST_CASE("A damaged WTHOR file gives what is sound, and says what is not") {
    const std::string game = wthor_game("f5d6", 32);
    CHECK(summary_of(wthor_header(3) + game + game.substr(0, 20)) ==
          "f5d6 | !The file is cut short: it has 1 of its 3 games");
    CHECK_THAT(summary_of(wthor_header(1) + game + game), mentions("f5d6 | !The file goes on"));
    CHECK_THAT(summary_of(wthor_header(2) + wthor_game("f5a1", 32) + game),
               mentions("Move 2, \"a1\"") && mentions("| f5d6"));
    CHECK_THAT(summary_of(wthor_header(1) + wthor_game("f5i9", 32)), mentions("Move 2, \"99\""));
    CHECK_THROWS_WITH(games_in(wthor_header(1, 0, 10) + game), mentions("10×10"));
    CHECK_THROWS_WITH(games_in(wthor_header(1).substr(0, 9)), mentions("cut short"));
}

TEST_CASE("The public files replay, and each finished game gives its stored score",
          "[public_files]") {
    const char* data = std::getenv("KANSOSEN_TEST_DATA");
    if (data == nullptr) {
        WARN("Skipped: KANSOSEN_TEST_DATA is not set");
        return;
    }
    const Game game = plugins().game("othello");
    const Path folder = Path(data) / "games";
    const std::vector<Path> archives = files_in(folder, ".wtb");
    REQUIRE_FALSE(archives.empty());
    for (const Path& path : archives) {
        const GameFile file{to_utf8(path.filename()), read_file(path, max_game_file_bytes)};
        std::size_t sound = 0;
        read_games(game, file, companions_beside(game, path), [&](const GameInFile& found) {
            const Position& last = found.line.value().current();
            const auto black_discs =
                static_cast<unsigned char>(file.bytes[16 + 68 * (found.index - 1) + 6]);
            sound +=
                (last.is_over() ? last.scores()
                                : record_of(found).ending.value().scores.value())[0] == black_discs
                    ? 1
                    : 0;
        });
        CHECK(sound == (file.bytes.size() - 16) / 68);
    }
    const auto content = [&](const char* name) {
        return read_file(folder / name, max_game_file_bytes);
    };
    CHECK(only_game_in(content("playok.pgn")).line.value().current().scores() == Scores{47, 17});
    CHECK(record_of(only_game_in(content("flyordie.pgn"))).ending ==
          Ending{Ending::Kind::stated, 1});
    CHECK_THAT(summary_of(content("other-variants.ggf")), mentions("4×4") && mentions("komi"));
    for (const GameInFile& found : games_in(content("server-archive.ggf"))) {
        CHECK(found.line.value().current().scores() == found.details.result.value().scores);
    }
}

} // namespace kansosen::test
