#include "reading.hpp"

#include "core/exchange/importing.hpp"
#include "core/record/archives.hpp"

namespace kansosen::test {

TEST_CASE("An archive gives its files of games, and not the system's litter") {
    const GameFile archive{"club.zip", sample("club.zip")};
    std::vector<std::string> names;
    std::ranges::transform(unpacked(archive), std::back_inserter(names), &GameFile::name);
    CHECK(names ==
          std::vector<std::string>{"club.zip/README", "club.zip/棋譜.pgn", "club.zip/more.txt"});

    ReadingProgress progress;
    const GameCollection games =
        read_collection(plugins().games(), {{archive.name, [&] { return archive.bytes; }}},
                        progress)
            .value();
    REQUIRE(games.size() == 4);
    CHECK_THAT(games.summary(0).error, mentions("no game"));
    CHECK(games.summary(1).title == "Ann – White");
    CHECK(games.summary(3).opening == "d3 c5");
}

TEST_CASE("The size limit is on what is unpacked, all together") {
    const std::string megabyte = sample("megabyte.gz");
    CHECK(unpacked({"a.gz", megabyte + megabyte}).at(0).bytes.size() == 2U << 20U);
    std::string joined;
    for (int count = 0; count < 65; ++count) {
        joined += megabyte;
    }
    CHECK_THROWS_WITH(unpacked({"a.gz", joined}), mentions("64 MB"));
    CHECK_THROWS_WITH(unpacked({"a.zip", sample("too-large.zip")}), mentions("64 MB"));
}

TEST_CASE("A damaged archive is refused, and never gives part of a file") {
    for (const char* name : {"club.zip", "megabyte.gz"}) {
        const std::string bytes = sample(name);
        for (std::size_t length = 4; length < bytes.size(); length += 37) {
            CHECK_THROWS_WITH(unpacked({name, bytes.substr(0, length)}), mentions("damaged"));
        }
    }
    std::string altered = sample("club.zip");
    altered.at(altered.find("README") + 10) ^= 1;
    CHECK_THROWS_WITH(unpacked({"club.zip", altered}), mentions("damaged"));
}

} // namespace kansosen::test
