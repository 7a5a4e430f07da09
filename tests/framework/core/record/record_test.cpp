#include "framework/core/sitting.hpp"
#include "support/catch.hpp"

namespace kansosen::test {
namespace {

// Never edit this: it stands for the files that users already have.
const std::string frozen_record =
    R"({"format":"kansosen-record","version":1,"id":"3f2b8c1e-7a45-4d09-9c63-5e1f0a7b2d84",)"
    R"("game":"weighted-tictactoe","rules_version":1,"options":{"puzzle":"easy"},)"
    R"("start":"1 2 3 4 5 6 7 8 9","moves":["a1","a2","b1","b2","c1"],)"
    R"("players":[{"name":"Guest"},{"ai":"alphabeta:level=3","ai_version":"0.1.0"}],)"
    R"("chooser":0,"origin":"played","help":["hint","ai-changed"],"started_at":1000,)"
    R"("updated_at":2000,"ending":{"kind":"played-out","winner":0,"scores":[6,9],"time":3000},)"
    R"("finished_before":true})";

Record read_changed(std::string_view from, std::string_view to) {
    return read_record(replaced(frozen_record, from, to));
}

Record read_with_extra(const std::string& value) {
    return read_changed("\"chooser\"", "\"extra\":" + value + ",\"chooser\"");
}

Match random_match(const Game& game, std::uint64_t seed) {
    Random random(seed);
    const std::vector<Player> players{{}, {.name = "\"名\\\n"}, computer("x:level=2,a=b\\,c")};
    Match match(LineOfPlay(game, game.set_up({}, seed)), completed_values(game.options(), {}),
                {.players = {random.pick(players), random.pick(players)},
                 .chooser = static_cast<Seat>(random.between(nobody, 1)),
                 .origin = static_cast<Origin>(random.below(3))});
    for (std::size_t steps = random.below(120); steps > 0; --steps) {
        const std::size_t roll = random.below(50);
        if (roll == 0 && match.can_take_back()) {
            match.take_back();
        } else if (roll == 1 && match.resigner() != nobody) {
            match.resign();
        } else if (roll == 2) {
            match.note_hint();
        } else if (!match.is_over()) {
            match.play(random.pick(match.position().legal_moves()));
        }
    }
    return match;
}

} // namespace

TEST_CASE("A version 1 record always opens") {
    const Record record = read_record(frozen_record);
    CHECK(record ==
          Record{.id = "3f2b8c1e-7a45-4d09-9c63-5e1f0a7b2d84",
                 .game = "weighted-tictactoe",
                 .options = {{"puzzle", "easy"}},
                 .start = "1 2 3 4 5 6 7 8 9",
                 .moves = {"a1", "a2", "b1", "b2", "c1"},
                 .players = {Player{.name = "Guest"}, Player{AiSpec{"alphabeta", 3}, "0.1.0"}},
                 .chooser = 0,
                 .help = KS_HELP_HINT | KS_HELP_AI_CHANGED,
                 .started_at = 1000,
                 .updated_at = 2000,
                 .ending = Ending{.winner = 0, .scores = Scores{6, 9}, .time = 3000},
                 .has_finished_before = true});
    CHECK(replay(tictactoe(), record).current().outcome() == Outcome::won_outright(0));
}

TEST_CASE("A record needs only the game itself, and may have unknown fields") {
    const Record bare =
        read_record(frozen_record.substr(0, frozen_record.find(",\"players")) + "}");
    CHECK(Match(tictactoe(), bare).record().ending.value().winner == 0);
    CHECK(read_with_extra("[{}]") == read_record(frozen_record));
}

TEST_CASE("Random games survive as records and as move lists") {
    for (const Game& game : plugins().games()) {
        const MoveListFormat format(game);
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            CAPTURE(game.id(), seed);
            const Match match = random_match(game, seed);
            const Match reopened(game, read_record(write_record(match.record())));
            REQUIRE(reopened.record() == match.record());
            REQUIRE(reopened.position().text() == match.position().text());
            REQUIRE(format.read(format.write(match.line())).current().text() ==
                    match.position().text());
        }
    }
}

TEST_CASE("A field of the wrong type is refused by name") {
    const std::string field =
        GENERATE("format", "version", "id", "game", "rules_version", "options", "start", "moves",
                 "players", "name", "ai", "ai_version", "chooser", "origin", "help", "started_at",
                 "updated_at", "ending", "kind", "winner", "scores", "time", "finished_before");
    const std::string key = "\"" + field + "\"";
    CHECK_THROWS_WITH(read_changed(key + ":", key + ":1.5,\"was\":"), mentions(key));
}

TEST_CASE("A field with a wrong value is refused with the cause") {
    const auto [from, to, cause] = GENERATE(table<const char*, const char*, const char*>({
        {"kansosen-record", "other", "Its format is \"other\""},
        {"\"version\":1", "\"version\":0", "\"version\""},
        {"\"version\":1", "\"version\":2", "newer Kansosen"},
        {"3f2b8c1e", "../../..", "not a UUID"},
        {"\"start\"", "\"begin\"", "\"start\" is missing"},
        {"\"easy\"", "1", "\"options\""},
        {"\"a2\"", "null", "\"moves\""},
        {"{\"name\":\"Guest\"},", "", "one entry for each seat"},
        {"level=3", "level=0", "Option level"},
        {"\"chooser\":0", "\"chooser\":2", "\"chooser\""},
        {"\"played\"", "\"dreamt\"", "not one of played, review, imported"},
        {"\"hint\"", "\"luck\"", "not one of hint"},
        {"1000", "-1", "\"started_at\""},
        {"1000", "9223372036854775808", "\"started_at\""},
        {"1000", "1e999", "out of range"},
        {"[6,9]", "[6,9223372036854775808]", "\"scores\""},
        {"played-out\",\"winner\":0", "resigned\"", "needs a winner"},
        {"Guest", "\xFF", "not valid JSON"},
        {"weighted-tictactoe", "othello", "a game of \"othello\""},
        {"\"rules_version\":1", "\"rules_version\":2", "version 2 of the rules"},
        {"8 9", "8 8", "even"},
        {"\"a2\"", "\"a1\"", "Move 2, \"a1\", is not legal"},
        {",\"c1\"", "", "does not follow from its moves"},
        {"\"winner\":0", "\"winner\":1", "does not follow from its moves"},
        {"[6,9]", "[60,9]", "does not follow from its moves"},
    }));
    CHECK_THROWS_WITH(replay(tictactoe(), read_changed(from, to)), mentions(cause));
}

TEST_CASE("A record that is cut anywhere is refused") {
    for (std::size_t length = 0; length < frozen_record.size(); ++length) {
        REQUIRE_THROWS_WITH(read_record(frozen_record.substr(0, length)), "It is cut short");
    }
}

TEST_CASE("A record's size, nesting and breadth have limits") {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '[') + std::string(depth, ']');
    };
    CHECK_NOTHROW(read_with_extra(nested(15)));
    CHECK_NOTHROW(read_with_extra("\"\\\"" + nested(99) + "\\\\\""));
    CHECK_THROWS_WITH(read_with_extra(nested(16)), mentions("nested more than 16"));
    CHECK_THROWS_WITH(read_with_extra(nested(400'000)), mentions("nested more than 16"));
    CHECK_THROWS_WITH(read_with_extra(std::string(1U << 20U, ' ') + "0"), mentions("1024 KB"));

    std::string broad = "{\"0\":0";
    for (int field = 1; field <= 2048; ++field) {
        broad += ",\"" + std::to_string(field) + "\":0";
    }
    CHECK_THROWS_WITH(read_with_extra(broad + "}"), mentions("more than 2048 fields"));
}

} // namespace kansosen::test
