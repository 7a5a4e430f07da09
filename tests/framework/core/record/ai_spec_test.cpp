#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

namespace kansosen::test {

TEST_CASE("An AI is written as its id, limits and options") {
    const AiSpec spec =
        AiSpec::parse(" x :book=a=b, level = 3,depth=4,time-ms=5,nodes=6,threads=7,");
    CHECK(spec == AiSpec{"x", 3, 4, 5, 6, 7, {{"book", "a=b"}}});
    CHECK(spec.text() == "x:level=3,depth=4,time-ms=5,nodes=6,threads=7,book=a=b");
    CHECK(AiSpec::parse("random").text() == "random");
    CHECK(AiSpec::parse(R"(x:path=C:\a\,b\\c)").options.at("path") == R"(C:\a,b\\c)");
}

TEST_CASE("Any option value survives being written in an AI's text") {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        AiSpec spec{.id = "x", .options = {{"first", ""}, {"second", ""}}};
        for (auto& [key, value] : spec.options) {
            for (std::size_t left = random.below(6); left > 0; --left) {
                value += random.pick(std::string_view(R"(\\,:= a)"));
            }
        }
        CAPTURE(spec.text());
        REQUIRE(AiSpec::parse(spec.text()) == spec);
    }
}

TEST_CASE("A badly written AI is refused with the cause") {
    CHECK_THROWS_WITH(AiSpec::parse("x:3"), mentions("\"3\" has no value"));
    CHECK_THROWS_WITH(AiSpec::parse("x:level=0"), "Option level: 0 is not between 1 and 100");
    CHECK_THROWS_WITH(AiSpec::parse("x:depth=deep"), mentions("not a whole number"));
    CHECK_THROWS_WITH(AiSpec::parse("x:nodes=" + std::string(999, '9')), mentions("9…"));
}

TEST_CASE("An AI sits down at its default level, and only if it can play") {
    const TemporaryFolder folder;
    const Sitting sitting(folder.path());
    const auto seated = [&](const Game& game, const char* spec) {
        return sitting.workspace.choices().ai_player(game, AiSpec::parse(spec)).ai.value();
    };
    const Strategy alphabeta = plugins().strategy("alphabeta");
    CHECK(seated(othello(), "alphabeta").level == alphabeta.table().default_level);
    CHECK(seated(tictactoe(), "alphabeta").level == alphabeta.level_count());
    CHECK(seated(othello(), "alphabeta:depth=2").level == 0);
    CHECK_THROWS_WITH(seated(othello(), "oracle"), mentions("no AI \"oracle\". Installed: alpha"));
    CHECK_THROWS_WITH(seated(othello(), "alphabeta:level=99"), mentions("no level 99"));
    CHECK_THROWS_WITH(seated(othello(), "random:mood=calm"), mentions("no option \"mood\""));
    CHECK_THROWS_WITH(seated(tictactoe(), "corner-rule"), mentions("does not play"));
}

} // namespace kansosen::test
