#include "framework/core/full_disk.hpp"
#include "framework/core/study.hpp"

#include "core/archive/addition.hpp"
#include "core/archive/explorer.hpp"
#include "core/base/files.hpp"
#include "core/board/symmetry.hpp"

namespace kansosen::test {
namespace {

GameInFile archived(const std::string& moves, Seat winner = 0, GameDetails details = {}) {
    details.result = StatedResult{winner};
    return {.line = othello_line(moves), .details = std::move(details)};
}

struct Shelf {
    // NOLINTNEXTLINE(modernize-use-nodiscard): it changes the archive on the disk.
    AddedFile add(const std::string& name, const std::vector<GameInFile>& games) const {
        ArchiveAddition addition(folder.path());
        for (const GameInFile& game : games) {
            addition.add(name, *game.line, record_of(game));
        }
        return addition.commit().at(0);
    }

    // "3: d3 2 +1 =0 -1, ...".
    [[nodiscard]] std::string told(const LineOfPlay& line, const ArchiveFilter& filter = {}) const {
        const Exploration found = Explorer(folder.path(), line.game()).explore(line, filter);
        std::string text = std::to_string(found.counts.games) + ":";
        for (const auto& [move, twins, counts] : found.moves) {
            text += " " + line.current().move_text(move) + " " + std::to_string(counts.games) +
                    " +" + std::to_string(counts.wins) + " =" + std::to_string(counts.draws) +
                    " -" + std::to_string(counts.losses);
        }
        return text;
    }

    std::size_t games_at(const std::string& moves, const ArchiveFilter& filter = {}) {
        return explorer.explore(othello_line(moves), filter).counts.games;
    }

    [[nodiscard]] std::vector<Path> segments() const {
        return files_in(folder / "archive", ".games");
    }

    TemporaryFolder folder;
    Explorer explorer{folder.path(), othello()};
};

LineOfPlay random_line(const Game& game, const Position& start, Random& random) {
    LineOfPlay line(game, start);
    while (!line.current().is_over()) {
        line.play(random.pick(line.current().legal_moves()));
    }
    return line;
}

} // namespace

TEST_CASE_METHOD(Shelf, "The archive joins symmetries and orders of moves", "[archive]") {
    add("club", {archived("f5d6c3d3c4f4", 0),
                 archived("f5d6c4d3c3f4", 1),
                 archived("e6f4c3c4d3c2", nobody),
                 archived("f5d6c3d3c4", 1),
                 {.line = othello_line("d3e3")}});
    CHECK(told(othello_line("f5d6c3d3c4")) == "4: f4 2 +1 =0 -1 b3 1 +0 =1 -0");
    CHECK(told(othello_line("e6f4d3c4c3")) == "4: d6 2 +1 =0 -1 c2 1 +0 =1 -0");
    CHECK(told(othello_line("f5f6")) == "0:");

    const Exploration start = explorer.explore(othello_line(""));
    CHECK(told(othello_line("")) == "5: f5 5 +1 =1 -2");
    CHECK(start.moves.at(0).twins.size() == 3);

    // After f5, mirrored left to right: no game from the start looks like this.
    const Position mirrored =
        othello().parse("---------------------------XO-----XXX--------------------------- O");
    CHECK(told(LineOfPlay(othello(), mirrored)) == "5: e6 4 +2 =1 -1 c4 1 +0 =0 -0");
}

TEST_CASE_METHOD(Shelf, "A game counts once, and stays while any file has it", "[archive]") {
    const GameDetails paris{{"Ann", "Bo"}, "Paris", "2024"};
    const GameDetails oslo{{"Ann", "Bo"}, "Oslo", "2024"};
    CHECK(add("a", {archived("f5d6c3", 0, paris), archived("c4e3f6", 0, paris),
                    archived("f5d6c3", 0, oslo)})
              .games == 2);
    const AddedFile second = add("b", {archived("d3c5f6", 0, paris), archived("f5d6c3")});
    CHECK(second.games == 2);
    CHECK(second.new_games == 1);
    CHECK(games_at("f5d6") == 3);
    CHECK(games_at("f5d6", {.source = "b"}) == 2);

    CHECK(add("b", {archived("f5d6c3")}).new_games == 0);
    CHECK(segments().size() == 2);
    CHECK(add("b", {archived("f5d6c5")}).games == 3);

    ArchiveChange(folder.path()).remove("a");
    CHECK(games_at("f5d6c3") == 2);
    CHECK_THROWS_WITH(games_at("", {.source = "a"}), mentions("no file \"a\""));
    ArchiveChange(folder.path()).remove("b");
    CHECK(games_at("") == 0);
    CHECK(segments().empty());
}

TEST_CASE_METHOD(Shelf, "The archive is filtered and listed by player and year", "[archive]") {
    add("club", {archived("f5d6", 0, {{"Éloïse Møller", "Ann"}, "", "2001-05"}),
                 archived("d3c3c4", 0, {{"Ann", "Annika"}, "", "2020"}),
                 archived("f5f4", 0, {{"為則英司", "Annika"}, "", "2010"}), archived("f5f6")});
    CHECK(games_at("", {.player = "moller elo"}) == 1);
    CHECK(games_at("", {.player = "為則"}) == 1);
    CHECK(games_at("", {.player = "an"}) == 3);
    CHECK(games_at("", {.player = "ANN"}) == 2);
    CHECK(games_at("", {.player = "Ann", .seat = 1}) == 1);
    CHECK(games_at("", {.first_year = 2010}) == 2);
    CHECK(games_at("", {.last_year = 2010}) == 2);
    CHECK(games_at("", {.player = "Annika", .first_year = 2002, .last_year = 2019}) == 1);

    const LineOfPlay line = othello_line("f5");
    const std::vector<ArchivedGame> games = explorer.games(line, {}, 2);
    REQUIRE(games.size() == 2);
    CHECK(games[0].record.moves == std::vector<std::string>{"d3", "c3", "c4"});
    CHECK(games[0].summary.title == "Ann – Annika");
    CHECK(games[0].ply == 1);
    CHECK(line.current().move_text(games[0].next.value()) == "f6");
    CHECK(games[1].record.date == "2010");
}

TEST_CASE_METHOD(Shelf, "Known play ends where no other game has been", "[archive]") {
    const auto end_of = [this](const GameInFile& game) {
        return explorer.end_of_known_play(*game.line, record_of(game));
    };
    const GameInFile kept = archived("f5d6c3d3c4f4f6");
    CHECK_FALSE(end_of(kept));
    add("club", {kept, archived("e6f4d3c4c3d6c5")});
    CHECK(end_of(kept) == 2U); // The other game came to c4 in another order.
    CHECK(end_of(archived("f5d6c3d3c4f4c5")) == 6U);
    CHECK_FALSE(end_of(archived("f5d6c3d3")));
}

TEST_CASE_METHOD(Shelf, "Every game's archive finds each game in each symmetry", "[archive]") {
    std::vector<Game> games = plugins().games();
    games.push_back(strangers().game("dots"));
    Random random(7);
    for (const Game& game : games) {
        CAPTURE(game.id());
        const Position start =
            game.id() == "breakthrough" ? game.set_up({{"size", "6"}}, 0) : game.set_up({}, 0);
        const LineOfPlay line = random_line(game, start, random);
        std::vector<LineOfPlay> images;
        for (const TargetMap& map : Symmetries(start).maps()) {
            images.push_back(image_of_line(map, line).value());
        }
        CHECK(add("games", {{.line = line}, {.line = images.back()}}).games == 1);
        Explorer asked(folder.path(), game);
        // A position that comes back counts with its first move.
        const std::vector<std::string> texts = position_texts(line);
        const auto ply = static_cast<std::size_t>(
            std::ranges::find(texts, texts.at(line.length() - 2)) - texts.begin());
        for (const LineOfPlay& image : images) {
            const Exploration found = asked.explore(image.up_to(ply));
            REQUIRE(found.moves.size() == 1);
            CHECK(found.moves[0].move == image.moves()[ply].move);
            CHECK(found.counts.wins ==
                  (line.current().outcome().winner == line.at(ply).to_move() ? 1U : 0U));
        }
    }
    CHECK_THROWS_WITH(ArchiveChange(folder.path()).remove("games"), mentions("Several games"));
    CHECK(ArchiveChange(folder.path()).remove("games", "kalah").game == "kalah");
}

TEST_CASE("Texts are turned only where the rules allow it", "[archive]") {
    const auto turns = [](const char* game) {
        return find_text_turns(plugins().game(game).set_up({}, 0)).size();
    };
    CHECK(turns("othello") == 7);
    CHECK(turns("connect-four") == 1);
    CHECK(turns("breakthrough") == 1);
    CHECK(turns("kalah") == 0);
}

TEST_CASE_METHOD(Shelf, "Damage to the archive is named, and never miscounted", "[archive]") {
    add("club", {archived("f5d6c3"), archived("f5f6")});
    const Path path = segments().at(0);
    const std::string sound = read_file(path, max_game_file_bytes);
    const auto read_all = [&] {
        Segment segment = Segment::in_file("club", path);
        segment.find({key_of(othello_line("").current().text())});
        return segment.record(1);
    };
    for (std::size_t at = 0; at < sound.size(); at += 23) {
        std::string bytes = sound;
        bytes[at] = static_cast<char>(~bytes[at]);
        write_file_atomically(path, at % 2 == 0 ? bytes : sound.substr(0, at));
        CHECK_THROWS_WITH(read_all(), mentions("copy of club cannot be used"));
    }
    write_file_atomically(path, std::string(sound).replace(8, 1, "\2"));
    CHECK_THROWS_WITH(games_at(""), mentions("newer release"));
    ArchiveChange(folder.path()).remove("club");

    add("club", {archived("f5")});
    for (const auto& [content, cause] :
         {std::pair{R"({"format": "kansosen-archive", "version": 2})", "newer"},
          std::pair{"{", "Delete it"}}) {
        write_file_atomically(folder / "archive/catalogue.json", content);
        CHECK_THROWS_WITH(games_at(""), mentions(cause));
        CHECK_THROWS_WITH(add("more", {archived("f5")}), mentions(cause));
        CHECK(segments().size() == 1);
    }
}

TEST_CASE_METHOD(Shelf, "A deleted catalogue costs only the names of the files", "[archive]") {
    add("club", {archived("f5d6"), archived("f5f6")});
    add("league", {archived("f5f4"), archived("f5d6")});
    const Path unreadable = folder / "archive" / (new_uuid() + ".games");
    write_file_atomically(unreadable, "KSGAMES");
    std::filesystem::remove(folder / "archive/catalogue.json");
    CHECK(games_at("f5") == 3);
    add("more", {archived("f5d6c3")});
    CHECK(games_at("f5") == 4);
    const std::vector<ArchivedFile> files = archived_files(folder.path());
    REQUIRE(files.size() == 3);
    CHECK(files.back().name.starts_with("recovered-"));
    CHECK(files.back().games == 2);
    CHECK(std::filesystem::exists(Path(unreadable) += ".damaged"));
}

TEST_CASE_METHOD(Shelf, "An addition that does not finish leaves nothing", "[archive]") {
    add("club", {archived("f5d6")});
    {
        ArchiveAddition dropped(folder.path());
        const GameInFile game = archived("f5f6");
        dropped.add("first", *game.line, record_of(game));
        dropped.add("second", *game.line, record_of(game));
        CHECK(segments().size() == 2);
        CHECK(games_at("") == 1);
        CHECK_THROWS_WITH(ArchiveChange(folder.path(), [] { throw Error("busy"); }), "busy");
    }
#ifndef _WIN32
    CHECK_THROWS_WITH((FullDisk(), add("more", {archived("f5f4")})), mentions("Cannot write"));
#endif
    CHECK(games_at("") == 1);
    CHECK(segments().size() == 1);
}

} // namespace kansosen::test
